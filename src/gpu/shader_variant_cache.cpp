#include "gpu/shader_variant_cache.hpp"

#include <bit>

#include "core/format.hpp"
#include "core/hash.hpp"
#include "gpu/shader_source.hpp"

namespace orbitone {
namespace {

std::string toGlslName(std::string_view parameterName) {
    std::string name(parameterName);
    std::ranges::replace(name, '.', '_');
    return name;
}

bool isInteger(const ParameterDescriptor& descriptor) {
    return descriptor.kind == ParameterKind::Choice || descriptor.kind == ParameterKind::Toggle;
}

/// Declares `attractor_swirl(2)` for `attractor2.swirl`, and a constant such as `walls_mode_wrap` per choice.
std::string declareMacroAndChoices(const Parameter& first) {
    const std::string name = toGlslName(first.descriptor.name);
    std::string text;
    if (first.name != first.descriptor.name) {
        const std::size_t dotIndex = first.descriptor.name.find('.');
        text +=
            formatText("#define {}(n) {}##n##{}\n", name, name.substr(0, dotIndex), name.substr(dotIndex));
    }
    for (std::size_t index = 0; index < first.choices.size(); ++index) {
        text += formatText("const int {}_{} = {};\n", name, first.choices[index], index);
    }
    return text;
}

}  // namespace

ShaderVariantCache::ShaderVariantCache(gl::ShaderStages stages) : stages_(std::move(stages)) {
    std::string source;
    for (const std::string_view path : stages_) source += gl::loadShaderSource(path);
    bool isReferenced = false;
    for (const Parameter& entry : getParameters()) {
        if (entry.instanceIndex == 0)
            isReferenced = entry.descriptor.kind != ParameterKind::Text &&
                           source.find(toGlslName(entry.descriptor.name)) != std::string::npos;
        if (isReferenced) referencedParameters_.push_back(&entry);
    }
}

ShaderVariantCache::Constants ShaderVariantCache::findConstants(const PresetInstance* instance) const {
    Constants constants(referencedParameters_.size());
    for (std::size_t index = 0; instance != nullptr && index < referencedParameters_.size(); ++index) {
        const Parameter& entry = *referencedParameters_[index];
        const float value = instance->getBaseValues()[entry.id];
        const bool canSpecialize =
            entry.descriptor.specialization == Specialization::Always ||
            (entry.descriptor.specialization == Specialization::WhenZero && value == 0);
        if (canSpecialize && !instance->getPreset()->isRouted(entry.id)) constants[index] = value;
    }
    return constants;
}

std::string ShaderVariantCache::makePreamble(const PresetInstance* instance) const {
    const Constants constants = findConstants(instance);
    std::string text;
    for (std::size_t index = 0; index < referencedParameters_.size(); ++index) {
        const Parameter& entry = *referencedParameters_[index];
        if (entry.instanceIndex == 0) text += declareMacroAndChoices(entry);
        const std::string_view type = isInteger(entry.descriptor) ? "int" : "float";
        text += constants[index] ? formatText("const {0} {1} = {0}({2});\n", type, toGlslName(entry.name),
                                              *constants[index])
                                 : formatText("uniform {} {};\n", type, toGlslName(entry.name));
    }
    return text;
}

const ShaderVariantCache::Variant& ShaderVariantCache::getVariant(const PresetInstance* instance) {
    const Constants constants = findConstants(instance);
    const auto found = variants_.find(constants);
    if (found != variants_.end()) return found->second;
    if (isUberShaderReady_ && !allowedKeys_.contains(computeKey(constants)))
        return variants_.at(findConstants(nullptr));
    return variants_.try_emplace(constants, stages_, makePreamble(instance), referencedParameters_)
        .first->second;
}

std::uint32_t ShaderVariantCache::computeKey(const Constants& constants) const {
    std::uint32_t key = 0;
    for (const char character : stages_.back()) key = hash(key, static_cast<unsigned char>(character));
    for (const std::optional<float>& value : constants)
        key = hash(key, value ? 1U : 0U, std::bit_cast<std::uint32_t>(value.value_or(0) + 0.0F));  // -0 is 0
    return key;
}

std::set<std::uint32_t> ShaderVariantCache::getVariantKeys() const {
    std::set<std::uint32_t> keys;
    for (const auto& [constants, variant] : variants_) keys.insert(computeKey(constants));
    return keys;
}

void ShaderVariantCache::restrictVariants(const std::set<std::uint32_t>& keys) {
    // Keys without the uber-shader's come from a different shader version, and would disable all
    // specialization.
    if (!keys.contains(computeKey(findConstants(nullptr)))) return;
    allowedKeys_ = keys;
    std::erase_if(variants_, [&](const auto& entry) { return !keys.contains(computeKey(entry.first)); });
}

void ShaderVariantCache::prepareUberShader() {
    getVariant(nullptr);
    isUberShaderReady_ = true;
}

const gl::Program& ShaderVariantCache::useVariant(const PresetInstance& instance) {
    return getVariant(&instance).use(instance);
}

const gl::Program& ShaderVariantCache::useUberShader(const PresetInstance& instance) {
    return getVariant(nullptr).use(instance);
}

ShaderVariantCache::Variant::Variant(const gl::ShaderStages& stages, const std::string& preamble,
                                     std::span<const Parameter* const> referenced)
    : program(stages, preamble) {
    for (const Parameter* entry : referenced) {
        const GLint location = program.getLocation(toGlslName(entry->name));
        if (location >= 0) uniforms.emplace_back(entry, location);
    }
}

const gl::Program& ShaderVariantCache::Variant::use(const PresetInstance& instance) const {
    program.use();
    for (const auto& [entry, location] : uniforms) {
        const float value = instance.getValues()[entry->id];
        if (isInteger(entry->descriptor)) {
            glUniform1i(location, static_cast<int>(value));
        } else {
            glUniform1f(location, entry->descriptor.isRate
                                      ? static_cast<float>(glm::fract(instance.getPhaseCycles(entry->id)))
                                      : value);
        }
    }
    return program;
}

}  // namespace orbitone
