#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

using PlayPageTest = PanelFixture;

TEST_F(PlayPageTest, TilesSelectSetListEntriesAndPlayLibraryPresets) {
    addPreset("second");
    state.editor.libraryNames = {"second", "100% ###custom"};
    state.editor.userPresets["second"].replacesFactory = true;
    clickWidget("preset:second");
    EXPECT_EQ(popEvent<SelectPreset>().index, 1U);
    clickWidget("preset:100% ###custom");
    EXPECT_EQ(popCommand<PlayPreset>().name, "100% ###custom");
    clickWidget("preset:second", kRightButton);
    clickWidget("preset:second/menu/Restore the factory preset");
    EXPECT_EQ(popCommand<RestoreFactoryPreset>().name, "second");
}

TEST_F(PlayPageTest, TempoButtonsWorkWhileMidiClockIsActive) {
    state.midi.isClockActive = true;
    clickWidget("tap");
    EXPECT_EQ(popCommand<TempoCommand>(), TempoCommand::Tap);
    clickWidget("tempo.half");
    EXPECT_EQ(popCommand<TempoCommand>(), TempoCommand::Half);
}

TEST_F(PlayPageTest, AutosaveBannerAddressesNewestEntry) {
    EXPECT_FALSE(findWidget("Restore"));
    state.editor.autosaves = {{.name = "newest"}, {.name = "older"}};
    state.editor.isBusy = true;
    clickWidget("Restore");
    EXPECT_THAT(commands, testing::IsEmpty());
    state.editor.isBusy = false;
    clickWidget("Restore");
    EXPECT_EQ(popCommand<RestoreAutosave>().autosave.name, "newest");
    selectItem("Discard", "Discard permanently");
    EXPECT_EQ(popCommand<DiscardAutosave>().autosave.name, "newest");
}

}  // namespace
}  // namespace orbitone
