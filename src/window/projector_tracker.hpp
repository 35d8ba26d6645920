#pragma once

#include <set>
#include <span>

#include "window/monitors.hpp"

namespace orbitone {

/// Identifies the projector among the connected monitors, even after its output name changes: Xwayland
/// numbers its outputs in order of connection, and a cable may be reconnected to another port. Not
/// thread-safe.
class ProjectorTracker {
public:
    /// `setting` is an output name, a result of `formatSetting`, or empty for no projector.
    explicit ProjectorTracker(std::string_view setting = {});

    /// Call it whenever `monitors` changes, with the primary one first. An output with another name is
    /// accepted only if it has the projector's physical size and cannot be one of the operator's monitors.
    std::optional<Monitor> findProjector(std::span<const Monitor> monitors);

    [[nodiscard]] bool isSelected() const { return !name_.empty(); }
    [[nodiscard]] bool wasRenamed() const { return wasRenamed_; }
    [[nodiscard]] const std::string& getName() const { return name_; }
    /// For example `HDMI-1 (1600x900 mm)`. The size is omitted if it does not identify the projector.
    [[nodiscard]] std::string formatSetting() const;

private:
    [[nodiscard]] bool hasProjectorSize(const Monitor& monitor) const;
    [[nodiscard]] const Monitor* findRenamed(std::span<const Monitor> monitors) const;
    void recordLayout(const Monitor& projector, std::span<const Monitor> monitors);

    std::string name_;
    std::optional<Size> physicalSizeMm_;
    std::optional<Size> resolution_;  // empty until the projector has been found
    std::set<std::string> operatorMonitorNames_;
    std::ptrdiff_t sameSizeMonitorCount_ = 0;  // the maximum among the operator's monitors at one time
    bool hadSeparateMonitor_ = true;
    bool wasRenamed_ = false;
};

}  // namespace orbitone
