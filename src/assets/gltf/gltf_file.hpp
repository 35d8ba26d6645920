#pragma once

#include <tiny_gltf.h>

#include <glm/glm.hpp>
#include <span>

#include "assets/asset_source.hpp"
#include "core/error.hpp"

namespace orbitone {

/// A parsed `.glb` or `.gltf`. Every index and range in it is checked before use; an invalid one throws
/// InputError. Not thread-safe, even when const.
class GltfFile {
public:
    GltfFile(const AssetSource& file, bool ignoresRequiredExtensions);

    [[nodiscard]] const tinygltf::Model& getModel() const { return model_; }
    [[nodiscard]] const std::string& getName() const { return name_; }

    /// An accessor's elements, as `width` floats each; narrower elements are padded with zeros.
    [[nodiscard]] std::vector<float> readFloats(int accessor, int width) const;

    template <typename Element>
    [[nodiscard]] std::vector<Element> readElements(int accessor) const {
        constexpr std::size_t kWidth = sizeof(Element) / sizeof(float);
        const std::vector<float> numbers = readFloats(accessor, kWidth);
        const auto* const first = reinterpret_cast<const Element*>(numbers.data());
        return {first, first + numbers.size() / kWidth};
    }

private:
    /// The location and format of consecutive elements in a buffer view.
    struct ElementRange {
        int view = 0;
        std::size_t offset = 0;
        std::size_t count = 0;
        int componentType = 0;
        std::size_t components = 1;
        bool normalized = false;
    };

    [[nodiscard]] std::vector<float> decodeElements(const ElementRange& range) const;

    std::string name_;
    tinygltf::Model model_;
    mutable std::size_t componentCount_ = 0;
};

/// Throws InputError unless the range is within the buffer.
std::span<const unsigned char> getBufferRange(const tinygltf::Model& model, int bufferIndex,
                                              std::size_t offset, std::size_t length);

/// `items[index]`, for an index that came from the file.
template <typename Item, typename Index>
const Item& getChecked(const std::vector<Item>& items, Index index, std::string_view itemName) {
    if (!(index >= 0 && static_cast<double>(index) < static_cast<double>(items.size()))) {
        throw InputError("{} index {} is out of range: the count is {}", itemName, index, items.size());
    }
    return items[static_cast<std::size_t>(index)];
}

}  // namespace orbitone
