#include "gpu/object_count.hpp"

#include "gpu/objects.hpp"

namespace orbitone::gl {
namespace {

// Drivers allocate names sequentially or reuse low ones, so no live name is far above `newName`.
int countNames(PFNGLISTEXTUREPROC isName, GLuint newName) {
    constexpr GLuint kMargin = 4096;
    int count = 0;
    for (GLuint name = 1; name < newName + kMargin; ++name) count += isName(name);
    return count;
}

}  // namespace

int countObjects() {
    const GLuint newProgram = glCreateProgram();
    glDeleteProgram(newProgram);
    return countNames(glIsTexture, Texture(GL_TEXTURE_2D).getId()) +
           countNames(glIsBuffer, Buffer().getId()) + countNames(glIsFramebuffer, Framebuffer().getId()) +
           countNames(glIsQuery, Query().getId()) + countNames(glIsVertexArray, VertexArray().getId()) +
           countNames(glIsProgram, newProgram) + countNames(glIsShader, newProgram);
}

}  // namespace orbitone::gl
