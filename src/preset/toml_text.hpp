#pragma once

#include <span>
#include <string>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A key's table. For `route3`, `group` is `route` and `index` is 2; for `motion` they are empty and 0.
struct TomlSection {
    std::string name;
    std::string group;
    std::size_t index = 0;
};

// Each function changes a valid preset's `text` in place, matches keys in any letter case, and keeps every
// comment and every byte that it does not have to change. They share no state.

/// Replaces the value of `key` with `literal`, or adds the key in the style of its table.
void setTomlValue(std::string& text, const TomlSection& section, const std::string& key,
                  const std::string& literal);

/// Replaces the elements of the array `key`. False if the value of `key` is not an array.
bool setTomlArray(std::string& text, const TomlSection& section, const std::string& key,
                  std::span<const std::string> literals);

/// Removes a list member. One that others follow stays as an empty table, so that their numbers do not
/// change.
void removeTomlSection(std::string& text, const TomlSection& section);

/// Breaks lines longer than `maxLineBytes` between the elements of top-level arrays.
void wrapTomlArrays(std::string& text, std::size_t maxLineBytes);

}  // namespace orbitone
