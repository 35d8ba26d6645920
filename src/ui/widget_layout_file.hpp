#pragma once

#include <filesystem>
#include <future>

#include "ui/widget_layout.hpp"

namespace orbitone {

/// Publishes the panel's layout for end-to-end tests, in the file that ORBITONE_WIDGET_LAYOUT_FILE names.
/// Does nothing if that environment variable is unset. Render thread only; a worker thread writes the file.
///
/// Fields are separated by tabs. The lines are `canvas WIDTH HEIGHT`, `pointer X Y`, and
/// `widget X Y WIDTH HEIGHT NAME` for each widget.
class WidgetLayoutFile {
public:
    WidgetLayoutFile();

    /// Call after every panel frame: a change is skipped while the previous write is running. A write error
    /// is logged, and stops further writes.
    void update(const WidgetLayout& layout);

private:
    std::filesystem::path path_;
    std::string writtenText_;
    std::future<void> pendingWrite_;
};

}  // namespace orbitone
