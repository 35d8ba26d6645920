#include "render/instances/instance_list.hpp"

#include <glm/vec4.hpp>

#include "gpu/context.hpp"

namespace orbitone {
namespace {

constexpr GLuint kAttributeCount = 4;
constexpr GLsizei kInstanceBytes = kAttributeCount * sizeof(glm::vec4);

}  // namespace

InstanceList::InstanceList() {
    glBindVertexArray(vertexArray_.getId());
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_.getId());
    for (GLuint attribute = 0; attribute < kAttributeCount; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, kInstanceBytes,
                              reinterpret_cast<const void*>(attribute * sizeof(glm::vec4)));
        glVertexAttribDivisor(attribute, 1);
    }
}

void InstanceList::capture(int particleCount) {
    if (particleCount >= capacity_) {
        capacity_ = particleCount + 1;
        glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_.getId());
        glBufferData(GL_ARRAY_BUFFER, GLsizeiptr{capacity_} * kInstanceBytes, nullptr, GL_DYNAMIC_COPY);
        gl::checkErrors("allocating the instance buffer");
    }
    glBindVertexArray(emptyVertexArray_.getId());
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, instanceBuffer_.getId());
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, countQuery_.getId());
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, particleCount);
    glEndTransformFeedback();
    glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    glDisable(GL_RASTERIZER_DISCARD);
}

GLsizei InstanceList::bind() const {
    glBindVertexArray(vertexArray_.getId());
    GLint count = 0;
    glGetQueryObjectiv(countQuery_.getId(), GL_QUERY_RESULT, &count);
    return count;
}

}  // namespace orbitone
