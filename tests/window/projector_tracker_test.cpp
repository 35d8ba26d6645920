#include "window/projector_tracker.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace orbitone {
namespace {

constexpr Size kLaptopMillimetres{340, 190};
constexpr Size kProjectorMillimetres{1600, 900};

/// A 1080p monitor. Those with the same `column` mirror each other.
Monitor makeMonitor(std::string name, int column, Size millimetres = kProjectorMillimetres) {
    return {
        .name = std::move(name), .bounds = {column * 1920, 0, {1920, 1080}}, .physicalSizeMm = millimetres};
}

std::string findProjectorName(ProjectorTracker& tracker, const std::vector<Monitor>& monitors) {
    return tracker.findProjector(monitors).value_or(Monitor()).name;
}

TEST(ProjectorTracker, FindsARenamedProjectorByItsPhysicalSizeOnceItIsNoMirror) {
    const Monitor laptop = makeMonitor("XWAYLAND0", 0, kLaptopMillimetres);
    ProjectorTracker tracker("XWAYLAND1");
    EXPECT_EQ(findProjectorName(tracker, {laptop, makeMonitor("XWAYLAND1", 1)}), "XWAYLAND1");
    EXPECT_EQ(findProjectorName(tracker, {laptop}), "");
    EXPECT_EQ(findProjectorName(tracker, {laptop, makeMonitor("XWAYLAND2", 1, {530, 300})}), "");
    EXPECT_EQ(findProjectorName(tracker, {laptop, makeMonitor("XWAYLAND3", 0)}), "");
    EXPECT_EQ(findProjectorName(tracker, {laptop, makeMonitor("XWAYLAND3", 1)}), "XWAYLAND3");
    EXPECT_EQ(tracker.formatSetting(), "XWAYLAND3 (1600x900 mm)");
    // With no physical size reported, the resolution identifies it.
    EXPECT_EQ(findProjectorName(tracker, {laptop, makeMonitor("XWAYLAND4", 1, {508, 285})}), "XWAYLAND4");
}

TEST(ProjectorTracker, FindsTheSavedProjectorAtTheNextStart) {
    const auto findAtStart = [](const char* setting, const char* laptopName, const char* projectorName) {
        std::vector monitors{makeMonitor(laptopName, 0, kLaptopMillimetres)};
        if (projectorName != nullptr) monitors.push_back(makeMonitor(projectorName, 1));
        ProjectorTracker tracker(setting);
        return findProjectorName(tracker, monitors);
    };
    EXPECT_EQ(findAtStart("HDMI-1", "eDP-1", "HDMI-1"), "HDMI-1");
    EXPECT_EQ(findAtStart("HDMI-1", "eDP-1", "DP-2"), "");
    EXPECT_EQ(findAtStart("HDMI-1 (1600x900 mm)", "eDP-1", "DP-2"), "DP-2");
    EXPECT_EQ(findAtStart("HDMI-1 (700x400 mm)", "eDP-1", "HDMI-1"), "HDMI-1");
    EXPECT_EQ(findAtStart("HDMI-1 (340x190 mm)", "eDP-1", "DP-2"), "");
    EXPECT_EQ(findAtStart("XWAYLAND1 (700x400 mm)", "XWAYLAND0", "XWAYLAND1"), "XWAYLAND1");
    EXPECT_EQ(findAtStart("XWAYLAND0 (1600x900 mm)", "XWAYLAND0", "XWAYLAND1"), "XWAYLAND1");
    EXPECT_EQ(findAtStart("XWAYLAND0 (1600x900 mm)", "XWAYLAND0", nullptr), "");
    for (const char* const name : {"TV (left)", "TV ( mm)", "TV (x mm)", "TV (1x99999999999 mm)"})
        EXPECT_EQ(findAtStart(name, "eDP-1", name), name);
}

TEST(ProjectorTracker, NeverSelectsAnOperatorsMonitorWhateverIsReplugged) {
    EXPECT_TRUE(rc::check([] {
        // Device 0 is the projector. Each of the operator's monitors may be the same model.
        std::vector devices{makeMonitor("XWAYLAND0", 0), makeMonitor("XWAYLAND1", 1),
                            makeMonitor("XWAYLAND2", 2)};
        for (const int index : {1, 2}) {
            if (*rc::gen::arbitrary<bool>()) devices[index].physicalSizeMm = kLaptopMillimetres;
        }
        std::vector<Monitor> connected = devices;
        ProjectorTracker tracker("XWAYLAND0");
        RC_ASSERT(findProjectorName(tracker, connected) == "XWAYLAND0");
        for (int serial = 3; serial < 40; ++serial) {
            Monitor& device = devices[*rc::gen::resize(100, rc::gen::inRange(0, 3))];
            if (std::erase_if(connected, [&](const Monitor& each) { return each.name == device.name; }) ==
                0) {
                device.name = "XWAYLAND" + std::to_string(serial);
                connected.push_back(device);
            }
            const std::string foundName = findProjectorName(tracker, connected);
            RC_ASSERT(foundName.empty() || foundName == devices[0].name);
            const bool isUnambiguous =
                std::ranges::count(devices, kProjectorMillimetres, &Monitor::physicalSizeMm) == 1;
            if (isUnambiguous && connected.size() == devices.size()) RC_ASSERT(foundName == devices[0].name);
        }
    }));
}

}  // namespace
}  // namespace orbitone
