#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

class AudioPageTest : public PanelFixture {
protected:
    void SetUp() override { clickWidget("tab/Audio"); }
};

TEST_F(AudioPageTest, SelectsDeviceByDescriptionUnlessThatIsAmbiguous) {
    for (const auto& [name, description] :
         {std::pair{"pci", "Built-in"}, {"usb1", "Mixer"}, {"usb2", "Mixer"}})
        state.audio.devices.push_back({.name = name, .sourceName = name, .description = description});
    selectItem("input", "Built-in");
    EXPECT_EQ(popCommand<AudioInput>().name, "pci");
    selectItem("input", "usb2");
    EXPECT_EQ(popCommand<AudioInput>().name, "usb2");
    selectItem("input", "Demo track");
    EXPECT_EQ(popCommand<AudioInput>().kind, AudioInput::Kind::Demo);
}

TEST_F(AudioPageTest, FileDialogOpensTypedPath) {
    clickWidget("Open audio file…");
    enterText("Open audio file/path", "/music/set one.flac");
    EXPECT_EQ(popCommand<OpenFile>().path, "/music/set one.flac");
    EXPECT_FALSE(findWidget("Open audio file/path"));
}

}  // namespace
}  // namespace orbitone
