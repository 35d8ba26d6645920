#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// Flat JSON objects. Every function is thread-safe.
namespace orbitone {

using JsonValue = std::variant<bool, std::int64_t, double, std::string, std::vector<std::string>>;
using JsonObject = std::vector<std::pair<std::string, JsonValue>>;

/// The result is indented and ends in a newline.
std::string toJson(const JsonObject& object);
std::string toJson(const std::vector<JsonObject>& objects);

/// Whether `text` is one JSON object that has all of `keys`.
bool isJsonObjectWithKeys(std::string_view text, const std::vector<std::string>& keys);

}  // namespace orbitone
