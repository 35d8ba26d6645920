#include <gmock/gmock.h>

#include "core/error.hpp"
#include "platform/atomic_file.hpp"
#include "support/files.hpp"
#include "video/output/output_reservation.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

using OutputReservationTest = TemporaryDirectoryTest;

TEST_F(OutputReservationTest, OnlyFilesInRangeAreGuardedAndReplaced) {
    for (const char* name :
         {"frame_000002.png", "frame_000007.png", "frame_3.png", "notes.txt", "audio.wav"}) {
        writeAtomically(directory / name, "old");
    }
    EXPECT_THROW(OutputReservation(PngSequence(directory, {2, 3}), false), InputError);
    EXPECT_THROW(OutputReservation(PngSequence(directory, {0, 1}), false), InputError);
    EXPECT_NO_THROW(OutputReservation(PngSequence(directory, {3, 7}), false));
    PngSequence(directory, {0, 7}, directory / "audio.wav").prepare();
    EXPECT_THAT(listFileNames(directory),
                ElementsAre("audio.wav", "frame_000007.png", "frame_3.png", "notes.txt"));
    PngSequence(directory).prepare();
    EXPECT_THAT(listFileNames(directory), ElementsAre("frame_3.png", "notes.txt"));
}

}  // namespace
}  // namespace orbitone
