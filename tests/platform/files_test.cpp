#include "support/files.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "platform/atomic_file.hpp"
#include "platform/file_status.hpp"
#include "platform/output_lock.hpp"

namespace orbitone {
namespace {

using AtomicFileTest = TemporaryDirectoryTest;
using FileStatusTest = TemporaryDirectoryTest;
using OutputLockTest = TemporaryDirectoryTest;

TEST_F(AtomicFileTest, UncommittedFileIsRemoved) {
    std::ofstream(PendingFile(directory / "a.png").getTemporaryPath()) << "partial";
    EXPECT_THAT(listFileNames(directory), testing::IsEmpty());
    EXPECT_THROW(writeAtomically(directory / "missing" / "a.png", "bytes"), Error);
}

TEST_F(FileStatusTest, LinksShareAFileId) {
    for (const char* name : {"a", "b"}) writeAtomically(directory / name, "bytes");
    std::filesystem::create_hard_link(directory / "a", directory / "hard");
    std::filesystem::create_symlink("a", directory / "symbolic");
    EXPECT_EQ(getFileId(directory / "hard"), getFileId(directory / "a"));
    EXPECT_EQ(getFileId(directory / "symbolic"), getFileId(directory / "a"));
    EXPECT_NE(getFileId(directory / "b"), getFileId(directory / "a"));
    EXPECT_FALSE(getFileId(directory / "missing"));
}

TEST_F(FileStatusTest, FindsStandardOutputByPath) {
    EXPECT_EQ(findStandardStream(getStandardOutputPath()), StandardStream::Output);
    EXPECT_FALSE(findStandardStream(directory));
}

TEST_F(FileStatusTest, RequireWritableNamesTheReportedPath) {
    EXPECT_NO_THROW(requireWritable(directory));
    EXPECT_THAT([&] { requireWritable(directory / "missing", "stats.json"); },
                testing::ThrowsMessage<Error>(testing::StartsWith("cannot write stats.json: No such file")));
}

TEST_F(OutputLockTest, RangeLocksConflictOnlyIfTheyOverlap) {
    EXPECT_TRUE(rc::check([&] {
        const auto generateRange = [] {
            const std::int64_t first = *rc::gen::inRange(0, 8);
            return FrameRange{first, *rc::gen::element(first + 1, first + 3, FrameRange{}.end)};
        };
        const FrameRange locked = generateRange();
        const FrameRange requested = generateRange();
        const OutputLock fileLock(directory / "a/b/show.mp4");
        const OutputLock rangeLock(directory / "a/b", locked);
        if (locked.first < requested.end && requested.first < locked.end) {
            RC_ASSERT_THROWS_AS(OutputLock(directory / "a/b", requested), InputError);
        } else {
            const OutputLock secondLock(directory / "a/b", requested);
        }
    }));
    EXPECT_THAT(listFileNames(directory), testing::IsEmpty());
}

}  // namespace
}  // namespace orbitone
