#include "ui/widget_layout_file.hpp"

#include <cstdlib>

#include "core/detached_task.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "platform/atomic_file.hpp"

namespace orbitone {
namespace {

constexpr const char* kPathVariable = "ORBITONE_WIDGET_LAYOUT_FILE";

std::string formatWidgetLayout(const WidgetLayout& layout) {
    std::string text = formatText("canvas\t{}\t{}\npointer\t{}\t{}\n", layout.canvasSize.width,
                                  layout.canvasSize.height, layout.pointer.x, layout.pointer.y);
    for (const auto& [name, bounds] : layout.widgets) {
        text += formatText("widget\t{}\t{}\t{}\t{}\t{}\n", bounds.x, bounds.y, bounds.size.width,
                           bounds.size.height, name);
    }
    return text;
}

}  // namespace

WidgetLayoutFile::WidgetLayoutFile() {
    if (const char* const path = std::getenv(kPathVariable)) path_ = path;
}

void WidgetLayoutFile::update(const WidgetLayout& layout) try {
    if (isReady(pendingWrite_)) pendingWrite_.get();
    if (path_.empty() || pendingWrite_.valid()) return;
    std::string text = formatWidgetLayout(layout);
    if (text == writtenText_) return;
    writtenText_ = std::move(text);
    pendingWrite_ = std::async(std::launch::async, writeAtomically, path_, writtenText_);
} catch (const Error& error) {
    logMessage("{}: {}", kPathVariable, error.what());
    path_.clear();
}

}  // namespace orbitone
