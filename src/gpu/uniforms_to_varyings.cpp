#include "gpu/uniforms_to_varyings.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"

namespace orbitone::gl {
namespace {

struct VaryingType {
    GLenum type;
    std::string_view name;
    int componentCount;
};

constexpr std::array<VaryingType, 7> kVaryingTypes{{{GL_FLOAT, "float", 1},
                                                    {GL_INT, "int", 1},
                                                    {GL_UNSIGNED_INT, "uint", 1},
                                                    {GL_FLOAT_VEC2, "vec2", 2},
                                                    {GL_FLOAT_VEC4, "vec4", 4},
                                                    {GL_FLOAT_MAT3, "mat3", 12},
                                                    {GL_FLOAT_MAT4, "mat4", 16}}};

}  // namespace

bool hasUniformsToVaryingsPragma(std::string_view vertex) {
    return vertex.find("#pragma uniforms_to_varyings") != std::string_view::npos;
}

void convertUniformsToVaryings(std::string& vertex, std::string& fragment,
                               std::vector<ActiveUniform> uniforms, int maxComponentCount) {
    // Arrays have the lowest priority, since most of their elements are rarely read.
    std::ranges::stable_sort(uniforms, {}, &ActiveUniform::length);
    std::string declarations;
    std::string assignments;
    for (const auto& [name, type, length] : uniforms) {
        const auto* const varyingType = std::ranges::find(kVaryingTypes, type, &VaryingType::type);
        if (varyingType == kVaryingTypes.end() || varyingType->componentCount * length > maxComponentCount)
            continue;
        const std::string brackets = length > 1 ? formatText("[{}]", length) : "";
        const std::string variable = formatText("{} {}{};", varyingType->name, name, brackets);
        const std::size_t declarationOffset = fragment.find("uniform " + variable);
        const bool isShared = vertex.find("uniform " + variable) != std::string::npos;
        if (declarationOffset == std::string::npos || isShared) continue;
        maxComponentCount -= varyingType->componentCount * length;
        fragment.replace(declarationOffset, std::string_view("uniform").size(), "flat in");
        declarations += formatText("uniform {} {}{}{};\nflat out {}\n", varyingType->name, name,
                                   kForwardedSuffix, brackets, variable);
        assignments += formatText("{0} = {0}{1};\n", name, kForwardedSuffix);
    }
    constexpr std::string_view kMain = "void main() {";
    vertex.replace(vertex.find(kMain), kMain.size(),
                   formatText("{}{}\n{}", declarations, kMain, assignments));
}

}  // namespace orbitone::gl
