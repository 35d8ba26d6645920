#include "audio/io/audio_device.hpp"

#include <gtest/gtest.h>

#include "audio/io/pulse_client.hpp"

namespace orbitone {
namespace {

TEST(Devices, AreFoundByDefaultBySubstringAndAfterRenumbering) {
    const std::vector<AudioDevice> devices{{.name = "Mixer: USB Audio (hw:3,0)", .index = 4},
                                           {.name = "Mixer: USB Audio (hw:3,1)", .index = 5},
                                           {.name = "pulse", .isDefault = true, .index = 6}};
    EXPECT_EQ(findDevice(devices, "").value().index, 6);
    EXPECT_EQ(findDevice(devices, "mixer").value().index, 4);
    EXPECT_EQ(findDevice(devices, "Mixer: USB Audio (hw:12,1)").value().index, 5);
    EXPECT_FALSE(findDevice(devices, "Laptop (hw:3,0)"));
    EXPECT_FALSE(findSameDevice(devices, "Mixer"));
}

/// The input devices of a server with `sourceNames`, of which the first is the default.
std::vector<AudioDevice> listServerDevices(const std::vector<std::string>& sourceNames) {
    ServerState server{"PipeWire", {}, sourceNames.front(), "speakers.monitor"};
    for (const std::string& name : sourceNames)
        server.sources.push_back({name, "Mixer " + name, {}, name.ends_with(".monitor")});
    return addServerSources({{.name = "sysdefault"},
                             {.name = "default", .isDefault = true, .sourceName = ""},
                             {.name = "loopback", .sourceName = "speakers.monitor"}},
                            server);
}

TEST(Devices, AnAliasResolvesToItsSourceOrIsOmitted) {
    const auto devices = listServerDevices({"mic", "speakers.monitor"});
    EXPECT_EQ(findDevice(devices, "").value().sourceName, "mic");
    EXPECT_EQ(findDevice(devices, "system output").value().sourceName, "speakers.monitor");
    EXPECT_EQ(findDevice(devices, "loopback").value().sourceName, "speakers.monitor");
    EXPECT_FALSE(findDevice(listServerDevices({"mic"}), "system output"));
    EXPECT_FALSE(findDevice(listServerDevices({"mic"}), "loopback"));
}

TEST(Devices, AMissingNameDoesNotMatchAnotherInput) {
    const auto devices = listServerDevices({"speakers.monitor", "mic2"});
    EXPECT_FALSE(findDevice(devices, "mic"));
    EXPECT_EQ(findDevice(devices, "mixer", SourceMatch::Partial).value().name, "mic2");
    EXPECT_FALSE(findDevice(devices, "speakers", SourceMatch::Partial));
    EXPECT_FALSE(findDevice({{.name = "sysdefault"}}, "default", SourceMatch::Partial));
}

TEST(Devices, TheDefaultInputStaysOnItsFirstRealSource) {
    DeviceSelector selector("", SourceMatch::Exact);
    EXPECT_TRUE(selector.selectDevice(listServerDevices({"auto_null.monitor"})));
    EXPECT_EQ(selector.selectDevice(listServerDevices({"usb", "laptop"})).value().sourceName, "usb");
    EXPECT_FALSE(selector.selectDevice(listServerDevices({"laptop"})));
    EXPECT_FALSE(selector.selectDevice({{.name = "default", .isDefault = true}}));
    EXPECT_EQ(selector.selectDevice(listServerDevices({"laptop", "usb"})).value().sourceName, "usb");
}

}  // namespace
}  // namespace orbitone
