#include <gmock/gmock.h>

#include "core/error.hpp"
#include "support/files.hpp"
#include "video/output/output_guard.hpp"

namespace orbitone {
namespace {

using OutputGuardTest = TemporaryDirectoryTest;

TEST_F(OutputGuardTest, FileAndSequenceCollideInEitherOrder) {
    const PngSequence sequence(directory / "a/b");
    for (const char* name : {"a", "a/b", "a/b/audio.wav", "a/b/frame_000003.png"}) {
        OutputGuard fileFirst;
        fileFirst.addFile(directory / name);
        EXPECT_THROW(fileFirst.addSequence(sequence), InputError) << name;
        OutputGuard sequenceFirst;
        sequenceFirst.addSequence(sequence);
        EXPECT_THROW(sequenceFirst.addFile(directory / name), InputError) << name;
    }
    OutputGuard guard;
    guard.addFile(directory / "a/b/show.mp4");
    EXPECT_NO_THROW(guard.addSequence(sequence));
}

}  // namespace
}  // namespace orbitone
