#pragma once

#include <set>

#include "gpu/program.hpp"
#include "scene/preset_instance.hpp"

namespace orbitone {

/// Variants of one program, each specialized with the parameters that are constant in a preset. This removes
/// unused forces, which llvmpipe would evaluate because it executes both sides of a branch.
/// Not thread-safe: use it on the thread whose GL context is current.
class ShaderVariantCache {
public:
    explicit ShaderVariantCache(gl::ShaderStages stages);

    /// Compiles the uber-shader, which then runs any preset without a variant, so that nothing compiles
    /// later.
    void prepareUberShader();

    /// Binds the variant for `instance` and sets its parameter uniforms. Compiles it if no variant applies.
    const gl::Program& useVariant(const PresetInstance& instance);
    const gl::Program& useUberShader(const PresetInstance& instance);

    /// Declares the parameters that the shader references. If `instance` is null, all of them are uniforms.
    [[nodiscard]] std::string makePreamble(const PresetInstance* instance) const;

    /// A hash of each compiled variant. Variants round differently, so an exact replay must use the same
    /// variants as the live show.
    [[nodiscard]] std::set<std::uint32_t> getVariantKeys() const;
    /// From now on, uses exactly the variants in `keys`. Call it after prepareUberShader().
    void restrictVariants(const std::set<std::uint32_t>& keys);

private:
    struct Variant {
        Variant(const gl::ShaderStages& stages, const std::string& preamble,
                std::span<const Parameter* const> referenced);
        const gl::Program& use(const PresetInstance& instance) const;

        gl::Program program;
        std::vector<std::pair<const Parameter*, GLint>> uniforms;
    };
    using Constants = std::vector<std::optional<float>>;

    [[nodiscard]] Constants findConstants(const PresetInstance* instance) const;
    [[nodiscard]] std::uint32_t computeKey(const Constants& constants) const;
    const Variant& getVariant(const PresetInstance* instance);

    gl::ShaderStages stages_;
    std::vector<const Parameter*> referencedParameters_;
    std::map<Constants, Variant> variants_;
    std::set<std::uint32_t> allowedKeys_;
    bool isUberShaderReady_ = false;
};

}  // namespace orbitone
