#pragma once

#include <string>
#include <vector>
#include "ui/widgets/rect.hpp"

// Every widget has a name: the names of its enclosing IdScopes, joined by `/`, such as
// `render.exposure/slider`. Tests find widgets by these names. Render thread only.
namespace orbitone::ui {

/// Pushes an ImGui ID for its lifetime.
class IdScope {
public:
    /// Also appends `name` to the names of the widgets in the scope.
    explicit IdScope(std::string_view name);
    /// Does not affect widget names.
    explicit IdScope(std::size_t index);
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope();

private:
    std::size_t parentNameLength_;
};

struct WidgetRecord {
    std::string name;
    Rect bounds;  // clipped to the visible part
};

/// Records the last ImGui item under the name of the current scope, if the item is visible.
void recordLastWidget();
/// Returns the widgets recorded since the last call.
std::vector<WidgetRecord> drainWidgetRecords();

}  // namespace orbitone::ui
