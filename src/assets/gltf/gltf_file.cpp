#include "assets/gltf/gltf_file.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "assets/gltf/gltf_json.hpp"
#include "assets/gltf/gltf_meshopt.hpp"
#include "core/log.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxComponentCount = std::size_t{1} << 26U;

struct FileCallbackContext {
    const AssetSource& file;
    std::string_view binaryChunk;
};

bool readReferencedFile(std::vector<unsigned char>* bytes, std::string* errorMessage, const std::string& name,
                        void* context) {
    const auto& [file, binaryChunk] = *static_cast<const FileCallbackContext*>(context);
    if (name == kBinaryChunkUri) {
        bytes->assign(binaryChunk.begin(), binaryChunk.end());
        return true;
    }
    try {
        // Referenced files are embedded in takes, so they must be inside the model's directory.
        const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
        if (path.is_absolute() || path.empty() || *path.begin() == "..")
            throw InputError("{} is outside the model's directory", name);
        const FileBytes contents = file.read(path.string());
        bytes->assign(contents->begin(), contents->end());
        return true;
    } catch (const InputError& error) {
        *errorMessage = error.what();
        return false;
    }
}

bool storeEncodedImage(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                       std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
                       int size, void* /*user*/) {
    // An image in a buffer view is read later, after its range has been validated.
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

template <typename Number>
float readNumber(const unsigned char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<float>(number);
    return normalized ? std::max(value / static_cast<float>(std::numeric_limits<Number>::max()), -1.0F)
                      : value;
}

float readComponent(const unsigned char* bytes, int type, bool normalized) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return readNumber<std::int8_t>(bytes, normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return readNumber<std::uint8_t>(bytes, normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return readNumber<std::int16_t>(bytes, normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return readNumber<std::uint16_t>(bytes, normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return readNumber<std::uint32_t>(bytes, false);
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return readNumber<float>(bytes, false);
        default:
            throw InputError("unknown accessor componentType {}", type);
    }
}

}  // namespace

std::span<const unsigned char> getBufferRange(const tinygltf::Model& model, int bufferIndex,
                                              std::size_t offset, std::size_t length) {
    const std::vector<unsigned char>& data = getChecked(model.buffers, bufferIndex, "buffer").data;
    if (offset > data.size() || length > data.size() - offset) {
        throw InputError("{} bytes at offset {} exceed the {} bytes of buffer {}", length, offset,
                         data.size(), bufferIndex);
    }
    return std::span(data).subspan(offset, length);
}

GltfFile::GltfFile(const AssetSource& file, bool ignoresRequiredExtensions) : name_(file.name) {
    const FileBytes contents = file.read("");
    const GltfJson json = prepareGltfJson(*contents, ignoresRequiredExtensions);
    FileCallbackContext context{file, json.binaryChunk};
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(storeEncodedImage, nullptr);
    loader.SetFsCallbacks({.FileExists = [](const std::string& /*name*/, void* /*file*/) { return true; },
                           .ExpandFilePath = [](const std::string& name, void* /*file*/) { return name; },
                           .ReadWholeFile = readReferencedFile,
                           .user_data = &context});
    std::string errorMessage;
    std::string warning;
    const bool isLoaded = loader.LoadASCIIFromString(&model_, &errorMessage, &warning, json.text.data(),
                                                     static_cast<unsigned>(json.text.size()), "");
    if (!isLoaded)
        throw InputError("not a readable glTF model: {:.300}",
                         trimWhitespace(errorMessage.substr(0, errorMessage.find('\n'))));
    if (!json.ignoredExtensions.empty())
        logMessage("{}: ignoring the optional {:.300}", name_, joinStrings(json.ignoredExtensions, ", "));
    decompressBufferViews(model_);
    for (tinygltf::Image& image : model_.images) {
        if (image.bufferView < 0) continue;
        const tinygltf::BufferView& view = getChecked(model_.bufferViews, image.bufferView, "buffer view");
        const auto bytes = getBufferRange(model_, view.buffer, view.byteOffset, view.byteLength);
        componentCount_ += view.byteLength / sizeof(float);
        if (componentCount_ > kMaxComponentCount)
            throw InputError("the embedded images are too large: more than {} bytes",
                             kMaxComponentCount * sizeof(float));
        image.image.assign(bytes.begin(), bytes.end());
    }
}

std::vector<float> GltfFile::decodeElements(const ElementRange& range) const {
    const tinygltf::BufferView& view = getChecked(model_.bufferViews, range.view, "buffer view");
    const std::vector<unsigned char>& data = getChecked(model_.buffers, view.buffer, "buffer").data;
    const auto size = static_cast<std::size_t>(
        std::max(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(range.componentType)), 1));
    const std::size_t stride = view.byteStride > 0 ? view.byteStride : size * range.components;
    const bool isInBounds = std::max({view.byteOffset, range.offset, stride, range.count}) <= data.size() &&
                            (range.count == 0 || view.byteOffset + range.offset + stride * (range.count - 1) +
                                                         size * range.components <=
                                                     data.size());
    if (!isInBounds) {
        throw InputError("bufferView {}: {} elements of stride {} at offset {} exceed the buffer size {}",
                         range.view, range.count, stride, view.byteOffset + range.offset, data.size());
    }
    std::vector<float> numbers;
    for (std::size_t element = 0; element < range.count; ++element) {
        const unsigned char* const first = data.data() + view.byteOffset + range.offset + element * stride;
        for (std::size_t component = 0; component < range.components; ++component)
            numbers.push_back(readComponent(first + component * size, range.componentType, range.normalized));
    }
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
        throw InputError("bufferView {} contains a non-finite value", range.view);
    return numbers;
}

std::vector<float> GltfFile::readFloats(int accessor, int width) const {
    const tinygltf::Accessor& source = getChecked(model_.accessors, accessor, "accessor");
    const auto components = static_cast<std::size_t>(
        std::max(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type)), 1));
    const auto outputWidth = static_cast<std::size_t>(width);
    componentCount_ += source.count * std::max(outputWidth, components);
    if (source.count > kMaxComponentCount || componentCount_ > kMaxComponentCount) {
        throw InputError("the model is too large: more than {} accessor components", kMaxComponentCount);
    }
    std::vector<float> numbers(source.count * outputWidth);
    const auto storeElement = [&](std::size_t element, const float* elementComponents) {
        std::copy_n(elementComponents, std::min(components, outputWidth), &numbers[element * outputWidth]);
    };
    ElementRange range{source.bufferView,    source.byteOffset, source.count,
                       source.componentType, components,        source.normalized};
    if (source.bufferView >= 0) {
        const std::vector<float> dense = decodeElements(range);
        for (std::size_t element = 0; element < source.count; ++element)
            storeElement(element, &dense[element * components]);
    }
    if (!source.sparse.isSparse) return numbers;

    const auto& sparse = source.sparse;
    range.view = sparse.values.bufferView;
    range.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    range.count = std::min(static_cast<std::size_t>(sparse.count), source.count);
    const std::vector<float> sparseValues = decodeElements(range);
    const std::vector<float> sparseIndices =
        decodeElements({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                        range.count, sparse.indices.componentType});
    for (std::size_t sparseIndex = 0; sparseIndex < range.count; ++sparseIndex) {
        if (sparseIndices[sparseIndex] < 0 || sparseIndices[sparseIndex] >= static_cast<float>(source.count))
            throw InputError("accessor {}: sparse index {} is out of range", accessor,
                             sparseIndices[sparseIndex]);
        storeElement(static_cast<std::size_t>(sparseIndices[sparseIndex]),
                     &sparseValues[sparseIndex * components]);
    }
    return numbers;
}

}  // namespace orbitone
