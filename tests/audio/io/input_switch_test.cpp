#include "audio/io/input_switch.hpp"

#include <gmock/gmock.h>

#include "audio/io/portaudio.hpp"
#include "core/log.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

using InputSwitchTest = TemporaryDirectoryTest;

TEST_F(InputSwitchTest, AnUnplayableFileKeepsTheCurrentInput) {
    setenv("ALSA_CONFIG_PATH", ORBITONE_SOURCE_DIR "/tests/support/rig/no-devices.conf", 1);
    setenv("PULSE_SERVER", "unix:/nonexistent", 1);
    std::ofstream(directory / "invalid.wav") << "not audio";
    InputSwitch input({AudioInput::Kind::None, "none"});
    input.selectInput({AudioInput::Kind::File, (directory / "invalid.wav").string()});
    do {
        input.read(0s);
        sleepFor(10ms);
    } while (input.getStatus() != "no input");
    EXPECT_THAT(getRecentLogLines(), testing::Contains(testing::HasSubstr("input not changed")));
    EXPECT_EQ(input.getInput().kind, AudioInput::Kind::None);
    listInputDevices();  // waits for the scan that `input` started
}

}  // namespace
}  // namespace orbitone
