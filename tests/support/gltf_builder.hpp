#pragma once

#include <stb_image_write.h>

#include <map>

#include "assets/image.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace orbitone {

template <typename Element>
std::string toBytes(const std::vector<Element>& elements) {
    return {reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(Element)};
}

/// Assembles a `.glb` from JSON fragments. Each `add` function returns the new element's index.
class GltfBuilder {
public:
    int addElement(const std::string& array, const std::string& element) {
        arrays_[array].push_back(element);
        return static_cast<int>(arrays_[array].size()) - 1;
    }

    /// Appends `bytes` to the binary chunk, and returns the JSON members that locate them.
    std::string storeBytes(const std::string& bytes) {
        const std::size_t offset = binary_.size();
        binary_ += bytes + std::string(-bytes.size() % 4, '\0');
        return formatText(R"("buffer":0,"byteOffset":{},"byteLength":{})", offset, bytes.size());
    }

    int addView(const std::string& bytes) { return addElement("bufferViews", "{" + storeBytes(bytes) + "}"); }

    int addAccessor(int view, std::size_t count, int width, int componentType = 5126) {
        return addElement(
            "accessors",
            formatText(R"({{"bufferView":{},"count":{},"type":"{}","componentType":{}}})", view, count,
                       width == 1 ? "SCALAR" : formatText("VEC{}", width), componentType));
    }

    int addFloats(int width, const std::vector<float>& numbers) {
        return addAccessor(addView(toBytes(numbers)), numbers.size() / width, width);
    }

    /// A texture of one row. `sampler` holds JSON members.
    int addTexture(const std::vector<Pixel>& row, const std::string& sampler = "") {
        std::string png;
        stbi_write_png_to_func(
            [](void* file, void* bytes, int count) {
                static_cast<std::string*>(file)->append(static_cast<char*>(bytes), count);
            },
            &png, static_cast<int>(row.size()), 1, 4, row.data(), 0);
        return addElement("textures",
                          formatText(R"({{"source":{},"sampler":{}}})",
                                     addElement("images", formatText(R"({{"bufferView":{}}})", addView(png))),
                                     addElement("samplers", R"({"magFilter":9728)" + sampler + "}")));
    }

    /// One node, with the JSON members `node`, instances one mesh of all the "primitives".
    [[nodiscard]] std::string buildGlb(const std::string& node = "") const {
        std::map<std::string, std::vector<std::string>> arrays = arrays_;
        arrays["meshes"] = {R"({"primitives":[)" + joinStrings(arrays.extract("primitives").mapped(), ",") +
                            "]}"};
        arrays["buffers"].insert(arrays["buffers"].begin(),
                                 formatText(R"({{"byteLength":{}}})", binary_.size()));
        std::string json =
            R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0)" + node + "}]";
        for (const auto& [name, elements] : arrays)
            json += formatText(R"(,"{}":[{}])", name, joinStrings(elements, ","));
        json += std::string(3 - json.size() % 4, ' ') + "}";
        const auto encode = [](std::size_t value) {
            return toBytes(std::vector{static_cast<std::uint32_t>(value)});
        };
        return "glTF" + encode(2) + encode(28 + json.size() + binary_.size()) + encode(json.size()) + "JSON" +
               json + encode(binary_.size()) + std::string("BIN\0", 4) + binary_;
    }

private:
    std::map<std::string, std::vector<std::string>> arrays_;
    std::string binary_;
};

}  // namespace orbitone
