#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

// Render thread only.
namespace orbitone::ui {

struct DropDownChoices {
    std::vector<std::string> labels;
    /// Empty, or one per label, such as the parameter name. A key is shown beside its label, and is
    /// searchable.
    std::vector<std::string> keys;
};

/// Returns the index selected in this frame. `listChoices` is called only while the list is open. A long list
/// has a search field.
std::optional<std::size_t> drawDropDown(const char* name, std::string_view selectedText, float width,
                                        const std::function<DropDownChoices()>& listChoices);

}  // namespace orbitone::ui
