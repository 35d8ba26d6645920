#include "assets/gltf/gltf_meshopt.hpp"

#include <meshoptimizer.h>

#include "assets/gltf/gltf_extension.hpp"
#include "assets/gltf/gltf_file.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxDecodedBytes = std::size_t{256} << 20U;

/// Returns false for invalid data, or for a `count` or `stride` that meshoptimizer asserts against.
bool decodeStream(const tinygltf::Value& extension, std::span<const unsigned char> encoded, std::size_t count,
                  std::size_t stride, void* output) {
    const std::string mode = getMember(extension, "mode").Get<std::string>();
    const std::string filter = getMember(extension, "filter").Get<std::string>();
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const auto decodeWith = [&](Decoder decoder) {
        return decoder(output, count, stride, encoded.data(), encoded.size()) == 0;
    };
    const bool isIndexStride = stride == 2 || stride == 4;
    if (mode == "TRIANGLES") return isIndexStride && count % 3 == 0 && decodeWith(meshopt_decodeIndexBuffer);
    if (mode == "INDICES") return isIndexStride && decodeWith(meshopt_decodeIndexSequence);
    if (mode != "ATTRIBUTES" || stride == 0 || stride > 256 || stride % 4 != 0 ||
        !decodeWith(meshopt_decodeVertexBuffer))
        return false;
    if (filter == "OCTAHEDRAL" && stride <= 8) {
        meshopt_decodeFilterOct(output, count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(output, count, stride);
    } else if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(output, count, stride);
    } else {
        return filter.empty() || filter == "NONE";
    }
    return true;
}

}  // namespace

void decompressBufferViews(tinygltf::Model& model) {
    std::size_t decodedBytes = 0;
    for (tinygltf::BufferView& view : model.bufferViews) {
        const tinygltf::Value extension = getExtension(view.extensions, "EXT_meshopt_compression");
        if (!extension.IsObject()) continue;
        const auto getSize = [&](const char* key) -> std::size_t {
            return std::max(getIndex(extension, key), 0);
        };
        const std::size_t count = getSize("count");
        const std::size_t stride = getSize("byteStride");
        decodedBytes += count * stride;
        if (decodedBytes > kMaxDecodedBytes)
            throw InputError("the model is too large: it decompresses to more than {} bytes",
                             kMaxDecodedBytes);
        tinygltf::Buffer decoded;
        decoded.data.resize(count * stride);
        const auto encoded = getBufferRange(model, getIndex(extension, "buffer"), getSize("byteOffset"),
                                            getSize("byteLength"));
        if (count == 0 || !decodeStream(extension, encoded, count, stride, decoded.data.data())) {
            throw InputError("bufferView {} has invalid EXT_meshopt_compression data",
                             &view - model.bufferViews.data());
        }
        view.buffer = static_cast<int>(model.buffers.size());
        view.byteOffset = 0;
        view.byteLength = decoded.data.size();
        model.buffers.push_back(std::move(decoded));
    }
}

}  // namespace orbitone
