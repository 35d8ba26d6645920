#include <gtest/gtest.h>

#include "editor/file_kinds.hpp"

namespace orbitone {
namespace {

TEST(FileKinds, AreDetectedByExtensionIgnoringCase) {
    EXPECT_EQ(detectFileKind("a/B.TOML"), FileKind::Preset);
    EXPECT_EQ(detectFileKind("set.Flac"), FileKind::Track);
    EXPECT_EQ(detectFileKind("logo.JPG"), FileKind::Image);
    EXPECT_EQ(detectFileKind("fish.glb"), FileKind::Model);
    EXPECT_FALSE(detectFileKind("notes.txt"));
}

}  // namespace
}  // namespace orbitone
