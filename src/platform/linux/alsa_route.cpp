#include "platform/alsa_route.hpp"

#include <alsa/asoundlib.h>

#include <cstdlib>
#include <memory>

namespace orbitone {
namespace {

constexpr int kMaxDepth = 8;

/// Empty if `node` has no such key.
std::string getValue(snd_config_t* node, const char* key) {
    snd_config_t* child = nullptr;
    char* text = nullptr;
    if (snd_config_search(node, key, &child) < 0 || snd_config_get_ascii(child, &text) < 0) return "";
    return std::unique_ptr<char, void (*)(void*)>(text, std::free).get();
}

std::optional<std::string> followName(snd_config_t* root, const char* name, int depth);

std::optional<std::string> followDefinition(snd_config_t* root, snd_config_t* pcm, int depth) {
    if (const char* name = nullptr; snd_config_get_string(pcm, &name) == 0)
        return followName(root, name, depth);
    const std::string type = getValue(pcm, "type");
    if (type == "pulse") return getValue(pcm, "device");
    if (type == "pipewire") {
        const std::string node = getValue(pcm, "capture_node");
        return node.empty() || node == "-1" ? std::optional(std::string()) : std::nullopt;
    }
    snd_config_t* slave = nullptr;
    const bool isWrapper = type == "asym" || type == "plug" || type == "empty";
    if (!isWrapper || snd_config_search(pcm, type == "asym" ? "capture.pcm" : "slave.pcm", &slave) < 0)
        return std::nullopt;
    return followDefinition(root, slave, depth);
}

std::optional<std::string> followName(snd_config_t* root, const char* name, int depth) {
    snd_config_t* pcm = nullptr;
    if (depth == kMaxDepth || snd_config_search_definition(root, "pcm", name, &pcm) < 0) return std::nullopt;
    const std::unique_ptr<snd_config_t, int (*)(snd_config_t*)> owner(pcm, snd_config_delete);
    return followDefinition(root, pcm, depth + 1);
}

}  // namespace

std::optional<std::string> findAlsaServerRoute(const std::string& pcmName) {
    snd_config_t* root = nullptr;
    if (snd_config_update_ref(&root) < 0) return std::nullopt;
    const std::unique_ptr<snd_config_t, void (*)(snd_config_t*)> owner(root, snd_config_unref);
    std::optional<std::string> route = followName(root, pcmName.c_str(), 0);
    if (route != "" && route != "default") return route;
    const char* const overrideName = std::getenv("PULSE_SOURCE");
    return overrideName != nullptr ? overrideName : "";
}

}  // namespace orbitone
