#include "core/json.hpp"

#include <nlohmann/json.hpp>

#include "core/format.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

using Json = nlohmann::ordered_json;

Json buildJson(const JsonObject& object) {
    Json json = Json::object();
    for (const auto& field : object) {
        std::visit([&](const auto& value) { json[field.first] = value; }, field.second);
    }
    return json;
}

// A device or file name need not be valid UTF-8. The library escapes only the C0 controls.
std::string serializeJson(const Json& json) {
    const auto escapeControl = [](char32_t codePoint) {
        return codePoint == '\n' ? std::string("\n") : formatText("\\u{:04x}", std::uint32_t{codePoint});
    };
    return replaceControls(json.dump(2, ' ', false, Json::error_handler_t::replace), escapeControl) + '\n';
}

}  // namespace

std::string toJson(const JsonObject& object) { return serializeJson(buildJson(object)); }

std::string toJson(const std::vector<JsonObject>& objects) {
    Json json = Json::array();
    for (const JsonObject& object : objects) json.push_back(buildJson(object));
    return serializeJson(json);
}

bool isJsonObjectWithKeys(std::string_view text, const std::vector<std::string>& keys) {
    const Json json = Json::parse(text, nullptr, false);
    return std::ranges::all_of(keys, [&](const std::string& key) { return json.contains(key); });
}

}  // namespace orbitone
