#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "core/format.hpp"
#include "support/files.hpp"

namespace orbitone {

/// Runs the executable in a temporary directory, with no display, audio device or user presets.
class ProgramTest : public TemporaryDirectoryTest {
protected:
    /// Returns the exit status. In `script`, `orbitone` is the executable, `render_small` is a low-resolution
    /// render, and `assert_json` evaluates a jq condition on its standard input.
    int runShell(const std::string& script) {
        setenv("SCRATCH", directory.c_str(), 1);
        setenv("PROGRAM", ORBITONE_PROGRAM, 1);
        setenv("SOURCE", ORBITONE_SOURCE_DIR, 1);
        setenv("BUILD", ORBITONE_BINARY_DIR, 1);
        const std::string preamble = R"(cd "$SCRATCH"; unset DISPLAY WAYLAND_DISPLAY
            export XDG_CONFIG_HOME="$SCRATCH" ALSA_CONFIG_PATH="$SOURCE/tests/support/rig/no-devices.conf" JACK_DEFAULT_SERVER=none
            export PULSE_SERVER=unix:/nonexistent
            orbitone() { "$PROGRAM" "$@"; }
            assert_json() { jq -en "input | $1"; }
            render_small() { orbitone render --size 96x54 --particles 4k "$@"; })";
        const int status = std::system(formatText("{}\n({}\n) >.out 2>.err", preamble, script).c_str());
        standardOutput = readFileContents(directory / ".out");
        standardError = readFileContents(directory / ".err");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    void expectError(const std::string& script, int status, const std::string& message) {
        SCOPED_TRACE(script);
        EXPECT_EQ(runShell(script), status);
        EXPECT_THAT(standardError, testing::StartsWith("orbitone: "));
        EXPECT_THAT(standardError, testing::HasSubstr(message));
        EXPECT_EQ(std::count(standardError.begin(), standardError.end(), '\n'), 1) << standardError;
        EXPECT_THAT(standardOutput, testing::IsEmpty());
    }

    std::string readFrame(const char* subdirectory, int frameIndex) {
        std::string bytes =
            readFileContents(directory / subdirectory / formatText("frame_{:06}.png", frameIndex));
        EXPECT_FALSE(bytes.empty()) << subdirectory << " has no frame " << frameIndex;
        return bytes;
    }

    /// The maximum sample difference between two PNGs, from 0 to 255.
    static int getMaxDifference(const std::string& left, const std::string& right) {
        const PackedImage leftImage = decodePng(left);
        const PackedImage rightImage = decodePng(right);
        int maxDifference = leftImage.samples.empty() ? 255 : 0;
        for (std::size_t offset = 0; offset < leftImage.samples.size(); ++offset) {
            maxDifference =
                std::max(maxDifference, std::abs(leftImage.samples[offset] - rightImage.samples.at(offset)));
        }
        return maxDifference;
    }

    void expectOnlyCompleteFrames(const char* subdirectory) {
        for (const std::string& name : listFileNames(directory / subdirectory)) {
            if (name == ".orbitone-settings") continue;
            EXPECT_FALSE(decodePng(readFileContents(directory / subdirectory / name)).samples.empty())
                << name;
        }
    }

    std::string standardOutput;
    std::string standardError;
};

}  // namespace orbitone
