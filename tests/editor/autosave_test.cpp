
#include "core/log.hpp"
#include "platform/system_info.hpp"
#include "support/editor_fixture.hpp"

namespace orbitone {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST_F(ConfigDirectoryTest, UnsavedEditsAreRecoveredAfterACrashButNotByAConcurrentSession) {
    std::optional<EditorFixture> first(std::in_place);
    first->setValue("motion.drag", 3);
    EditorFixture second;
    EXPECT_NE(second.getDrag(), 3);
    second.editor.finish(second.scene);
    first.reset();

    EditorFixture recovered;
    EXPECT_EQ(recovered.getDrag(), 3);
    EXPECT_TRUE(recovered.getStatus().setList.at(0).isEdited);
}

TEST_F(ConfigDirectoryTest, UnsavedEditsAreArchivedAtExitAndRestoredOnRequest) {
    {
        EditorFixture fixture;
        fixture.setValue("motion.drag", 3);
        fixture.editor.finish(fixture.scene);
    }
    EditorFixture nextSession;
    EXPECT_NE(nextSession.getDrag(), 3);
    ASSERT_EQ(nextSession.getStatus().autosaves.size(), 1U);
    nextSession.editor.restoreAutosave(nextSession.getStatus().autosaves.front());
    nextSession.runUntilIdle();
    EXPECT_EQ(nextSession.getDrag(), 3);
    EXPECT_TRUE(nextSession.getStatus().autosaves.empty());
}

TEST_F(ConfigDirectoryTest, UnwritableDirectoryIsReportedAndEditsArePreserved) {
    std::ofstream(getConfigDirectory()) << "not a directory";
    EditorFixture fixture;
    fixture.setValue("motion.drag", 3);
    fixture.editor.saveAs("mine", Editor::OverwritePolicy::Keep);
    fixture.runUntilIdle();
    EXPECT_THAT(getRecentLogLines(), Contains(HasSubstr("not saved")));
    EXPECT_THAT(fixture.editor.getAutosaveError(), HasSubstr("autosave failed"));
    EXPECT_EQ(fixture.getDrag(), 3);
}

}  // namespace
}  // namespace orbitone
