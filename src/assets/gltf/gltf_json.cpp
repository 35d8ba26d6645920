#include "assets/gltf/gltf_json.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

using nlohmann::json;

constexpr int kMaxNesting = 64;
constexpr std::string_view kDataUriPrefix = "data:application/octet-stream;base64,";
constexpr auto kSupportedExtensions = std::to_array<std::string_view>({
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_lights_punctual",  // the preset's lights replace a model's
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
});

/// Serialising and tinygltf recurse into nested JSON, and could overflow the stack.
void checkNesting(std::string_view text) {
    int depth = 0;
    bool isInString = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '\\') ++offset;
        if (character == '"') isInString = !isInString;
        if (isInString) continue;
        if ((character == '[' || character == '{') && ++depth > kMaxNesting)
            throw InputError("the JSON is nested more than {} levels deep", kMaxNesting);
        if ((character == ']' || character == '}') && --depth == 0) return;
    }
}

/// Removes the next GLB chunk from `chunks` and returns its payload; empty if there is none.
std::string_view popChunk(std::string_view& chunks) {
    constexpr std::size_t kHeaderBytes = 8;
    if (chunks.size() < kHeaderBytes) return {};
    std::uint32_t length = 0;
    std::memcpy(&length, chunks.data(), sizeof length);
    const std::string_view payload = chunks.substr(kHeaderBytes, length);
    chunks.remove_prefix(kHeaderBytes + payload.size());
    return payload;
}

std::vector<std::string> listUnsupportedExtensions(const json& names) {
    std::vector<std::string> unsupported;
    for (const json& name : names) {
        if (name.is_string() && !std::ranges::contains(kSupportedExtensions, name.get<std::string>()))
            unsupported.push_back(toPrintable(name.get<std::string>()));
    }
    return unsupported;
}

void normalizeDataUris(json& objects) {
    constexpr std::string_view kMarker = ";base64,";
    for (json& object : objects) {
        if (!object.contains("uri")) continue;
        auto& uri = object["uri"].get_ref<std::string&>();
        const std::size_t marker = uri.starts_with("data:") ? uri.find(kMarker) : std::string::npos;
        if (marker != std::string::npos) uri.replace(0, marker + kMarker.size(), kDataUriPrefix);
    }
}

}  // namespace

GltfJson prepareGltfJson(std::string_view file, bool ignoresRequiredExtensions) try {
    GltfJson result;
    if (file.starts_with("glTF")) {
        std::string_view chunks = file.substr(std::min<std::size_t>(file.size(), 12));
        file = popChunk(chunks);
        result.binaryChunk = popChunk(chunks);
    }
    checkNesting(file);
    json root = json::parse(file);
    const std::vector<std::string> missing = listUnsupportedExtensions(root["extensionsRequired"]);
    if (!missing.empty() && !ignoresRequiredExtensions) {
        throw InputError(
            "the model requires {:.300}, which is not supported; export it without that extension",
            joinStrings(missing, ", "));
    }
    result.ignoredExtensions = listUnsupportedExtensions(root["extensionsUsed"]);

    normalizeDataUris(root["images"]);
    normalizeDataUris(root["buffers"]);
    for (json& buffer : root["buffers"]) {
        const bool isBinaryChunk = &buffer == &root["buffers"].front() && !result.binaryChunk.empty();
        if (buffer.value("/extensions/EXT_meshopt_compression/fallback"_json_pointer, false) ||
            (!buffer.contains("uri") && !isBinaryChunk)) {
            buffer = {{"uri", std::string(kDataUriPrefix) + "AAAA"}, {"byteLength", 3}};
        } else if (!buffer.contains("uri")) {
            buffer["uri"] = kBinaryChunkUri;
            result.binaryChunk = result.binaryChunk.substr(0, buffer.at("byteLength").get<std::size_t>());
        }
    }
    result.text = root.dump();
    return result;
} catch (const json::exception& error) {
    throw InputError("not a readable glTF model: {:.300}", toPrintable(error.what()));
}

}  // namespace orbitone
