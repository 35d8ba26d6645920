#include "window/projector_tracker.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/text_parsing.hpp"
#include "platform/display.hpp"

namespace orbitone {
namespace {

constexpr std::string_view kSizePrefix = " (";
constexpr std::string_view kSizeSuffix = " mm)";

bool hasEstimatedSize(const Monitor& monitor) {
    return monitor.physicalSizeMm == estimatePhysicalSizeMm(monitor.bounds.size);
}

/// Returns whether any monitor neither is `projector` nor mirrors it.
bool hasSeparateMonitor(const Monitor& projector, std::span<const Monitor> monitors) {
    return std::ranges::any_of(
        monitors, [&](const Monitor& monitor) { return !monitor.bounds.overlaps(projector.bounds); });
}

}  // namespace

ProjectorTracker::ProjectorTracker(std::string_view setting) : name_(setting) {
    const std::size_t nameLength = setting.rfind(kSizePrefix);
    if (nameLength == std::string_view::npos || !setting.ends_with(kSizeSuffix)) return;
    setting.remove_suffix(kSizeSuffix.size());
    physicalSizeMm_ = tryParseSize(setting.substr(nameLength + kSizePrefix.size()));
    if (physicalSizeMm_) name_.resize(nameLength);
}

std::string ProjectorTracker::formatSetting() const {
    if (!physicalSizeMm_ || sameSizeMonitorCount_ > 0) return name_;
    return formatText("{}{}{}x{}{}", name_, kSizePrefix, physicalSizeMm_->width, physicalSizeMm_->height,
                      kSizeSuffix);
}

std::optional<Monitor> ProjectorTracker::findProjector(std::span<const Monitor> monitors) {
    if (!isSelected() || monitors.empty()) return std::nullopt;
    const auto matchByName = std::ranges::find(monitors, name_, &Monitor::name);
    const Monitor* projector = matchByName != monitors.end() ? &*matchByName : nullptr;
    // After a new login, the display server may have assigned the saved name to another monitor.
    const bool mayBeReassigned = projector != nullptr && isOutputNameUnstable(name_) && physicalSizeMm_ &&
                                 !hasProjectorSize(*projector);
    if (projector == nullptr || mayBeReassigned) {
        if (!resolution_ && operatorMonitorNames_.empty())
            operatorMonitorNames_.insert(monitors.front().name);
        if (const Monitor* const renamed = findRenamed(monitors)) {
            projector = renamed;
            wasRenamed_ = true;
        } else if (projector == nullptr || operatorMonitorNames_.contains(name_)) {
            return std::nullopt;
        }
    }
    recordLayout(*projector, monitors);
    return *projector;
}

bool ProjectorTracker::hasProjectorSize(const Monitor& monitor) const {
    return monitor.physicalSizeMm == physicalSizeMm_ ||
           (monitor.bounds.size == resolution_ && hasEstimatedSize(monitor));
}

const Monitor* ProjectorTracker::findRenamed(std::span<const Monitor> monitors) const {
    const Monitor* candidate = nullptr;
    std::ptrdiff_t operatorMonitorCount = 0;
    for (const Monitor& monitor : monitors) {
        if (!hasProjectorSize(monitor)) continue;
        if (operatorMonitorNames_.contains(monitor.name)) {
            ++operatorMonitorCount;
        } else if (std::exchange(candidate, &monitor) != nullptr) {
            return nullptr;
        }
    }
    // While an operator's monitor of the same size is missing, the candidate could be that one.
    if (candidate == nullptr || operatorMonitorCount < sameSizeMonitorCount_) return nullptr;
    return hadSeparateMonitor_ && !hasSeparateMonitor(*candidate, monitors) ? nullptr : candidate;
}

void ProjectorTracker::recordLayout(const Monitor& projector, std::span<const Monitor> monitors) {
    name_ = projector.name;
    physicalSizeMm_ = projector.physicalSizeMm;
    resolution_ = projector.bounds.size;
    hadSeparateMonitor_ = hasSeparateMonitor(projector, monitors);
    std::ptrdiff_t sameSizeCount = 0;
    for (const Monitor& monitor : monitors) {
        if (monitor.name == name_) continue;
        operatorMonitorNames_.insert(monitor.name);
        if (hasProjectorSize(monitor)) ++sameSizeCount;
    }
    sameSizeMonitorCount_ = std::max(sameSizeMonitorCount_, sameSizeCount);
}

}  // namespace orbitone
