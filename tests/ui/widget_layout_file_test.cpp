#include "ui/widget_layout_file.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace orbitone {
namespace {

using WidgetLayoutFileTest = TemporaryDirectoryTest;

TEST_F(WidgetLayoutFileTest, WritesTabSeparatedLayoutToConfiguredPath) {
    const std::filesystem::path path = directory / "widgets.tsv";
    setenv("ORBITONE_WIDGET_LAYOUT_FILE", path.c_str(), 1);
    WidgetLayoutFile().update(
        {{640, 360}, {5, 6}, {{"Save as…", {1, 2, {30, 40}}}}});  // the destructor waits
    unsetenv("ORBITONE_WIDGET_LAYOUT_FILE");
    EXPECT_EQ(readFileContents(path), "canvas\t640\t360\npointer\t5\t6\nwidget\t1\t2\t30\t40\tSave as…\n");
}

}  // namespace
}  // namespace orbitone
