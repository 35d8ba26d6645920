#include <sys/syscall.h>
#include <unistd.h>

#include "control/endpoints.hpp"
#include "core/log.hpp"
#include "editor/preset_fallback.hpp"
#include "editor/settings_file.hpp"
#include "platform/atomic_file.hpp"
#include "platform/system_info.hpp"
#include "preset/preset_library.hpp"
#include "preset/preset_source.hpp"
#include "support/editor_fixture.hpp"
#include "support/presets.hpp"

namespace {

std::mutex syncMutex;
std::vector<std::filesystem::path> syncedPaths;

}  // namespace

// Interposes the C library's fsync to record the synced paths.
extern "C" int fsync(int descriptor) {  // NOLINT(readability-inconsistent-declaration-parameter-name)
    const std::scoped_lock lock(syncMutex);
    syncedPaths.push_back(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

namespace orbitone {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Strings = std::vector<std::string>;

class PresetSavingTest : public ConfigDirectoryTest {
protected:
    PresetSavingTest() { writeFile(file, original); }

    static void writeFile(const fs::path& path, const std::string& text) {
        fs::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary) << text;
        // The file system's clock may not advance between two writes.
        static auto time = fs::file_time_type::clock::now();
        fs::last_write_time(path, time += std::chrono::seconds(1));
    }
    static std::string replaceText(std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    }
    static EditorFixture startEditor(const Strings& names, Strings overrides = {}) {
        overrides.emplace_back("morph.wait=none");
        return EditorFixture(loadSetListWithFallback(names, overrides), overrides);
    }

    const std::string original = readFileContents(ORBITONE_SOURCE_DIR "/tests/support/data/commented.toml");
    const fs::path file = directory / "project" / "threads.toml";
};

TEST_F(PresetSavingTest, PreservesTextSymlinkAndModeAndOmitsUneditedOverrides) {
    const fs::path link = getUserPresetDirectory() / "opener.toml";
    fs::create_directories(getUserPresetDirectory());
    fs::create_symlink("../../project/threads.toml", link);
    fs::permissions(file, fs::perms(0640));
    EditorFixture fixture = startEditor({"opener"}, {"render.exposure=0.2", "post.bloom=0.9"});
    fixture.save();
    EXPECT_EQ(readFileContents(file), original);
    EXPECT_THAT(getRecentLogLines().back(), HasSubstr("without the --set value of render.exposure"));

    fixture.setValue("post.bloom", 0.7F);
    fixture.save();
    EXPECT_EQ(readFileContents(file), replaceText(original, "bloom = 0.4", "bloom = 0.7"));
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms(0640));
    EXPECT_FALSE(fixture.getStatus().setList.at(0).isEdited);

    writeFile(file, replaceText(readFileContents(file), "0.35", "0.5"));
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.getValue("curl.strength"), 0.5F);
    EXPECT_EQ(fixture.getValue("post.bloom"), 0.7F);
    EXPECT_EQ(fixture.getValue("render.exposure"), 0.2F);
}

TEST_F(PresetSavingTest, WritesAReassignedOverrideAndBothEndsOfAnOverriddenRoute) {
    EditorFixture fixture =
        startEditor({file}, {"colour.palette=#123", "route2.from=bass", "route2.to=post.toe"});
    fixture.editor.edit({"colour.palette=#123", "route2.from=mid"});
    fixture.save();
    const PresetPtr saved = loadPreset(file);
    EXPECT_EQ(saved->getText("colour.palette"), "#123");
    EXPECT_EQ(saved->routes.at(1).target, ParameterId("post.toe"));
}

TEST_F(PresetSavingTest, WritesToTheSourcePathAndMergesANewerFile) {
    EditorFixture fixture = startEditor({file});
    fixture.setValue("post.bloom", 0.7F);
    const std::string newer = "# newer\n" + replaceText(original, "0.35", "0.5");
    writeFile(file, newer);
    fixture.save();
    EXPECT_EQ(readFileContents(file), replaceText(newer, "bloom = 0.4", "bloom = 0.7"));
    EXPECT_EQ(fixture.getValue("curl.strength"), 0.5F);
    EXPECT_FALSE(fixture.getStatus().setList.at(0).isEdited);
    EXPECT_FALSE(fs::exists(getUserPresetDirectory()));
}

TEST_F(PresetSavingTest, UnsavedEditsSurviveATouchAReloadAndOpeningTheFileAgain) {
    EditorFixture fixture = startEditor({file});
    fixture.setValue("motion.drag", 3);
    fixture.editor.edit({"route2.from=bass", "route2.to=post.toe"});
    fixture.runUntilIdle();
    for (const std::string& text : {original, replaceText(original, "0.35", "0.5")}) {
        writeFile(file, text);
        fixture.runUntilIdle();
        fixture.editor.openPresetFile(file);
        fixture.runUntilIdle();
        EXPECT_EQ(fixture.getDrag(), 3);
        EXPECT_EQ(fixture.scene.getLayer().getPreset().routes.size(), 2U);
    }
    EXPECT_EQ(fixture.getValue("curl.strength"), 0.5F);
    EXPECT_TRUE(fixture.getStatus().autosaves.empty());
}

TEST_F(PresetSavingTest, ConflictPreservesTheFileAndArchivesTheEdits) {
    EditorFixture fixture = startEditor({file});
    fixture.setValue("post.bloom", 0.7F);
    fixture.setValue("route.amount", 3);
    const std::string newer =
        replaceText(replaceText(replaceText(original, "bloom = 0.4", "bloom = 0.1"), "0.35", "0.5"),
                    "route = [", "route = [{ from = 'bass', to = 'post.toe', amount = 1.5 },");
    writeFile(file, newer);
    fixture.save();
    EXPECT_EQ(readFileContents(file), newer);
    ASSERT_EQ(fixture.getStatus().autosaves.size(), 1U);

    fixture.editor.restoreAutosave(fixture.getStatus().autosaves.front());
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.getValue("post.bloom"), 0.7F);
    EXPECT_EQ(fixture.getValue("route.amount"), 3);
    EXPECT_EQ(fixture.scene.getLayer().getPreset().routes.at(0).target, ParameterId("motion.speed"));
    EXPECT_EQ(fixture.getValue("curl.strength"), 0.5F);
}

TEST_F(PresetSavingTest, NeverOverwritesAnInvalidFileAndRecreatesADeletedOne) {
    EditorFixture fixture = startEditor({file});
    fixture.setValue("post.bloom", 0.7F);
    writeFile(file, original + "half =");
    fixture.save();
    EXPECT_EQ(readFileContents(file), original + "half =");
    EXPECT_THAT(getRecentLogLines(),
                Contains(testing::AllOf(HasSubstr("not saved"), HasSubstr("threads.toml:15"))));
    fs::remove(file);
    fixture.save();
    EXPECT_EQ(readFileContents(file), replaceText(original, "bloom = 0.4", "bloom = 0.7"));
    EXPECT_EQ(fixture.getStatus().setList.at(0).error, "");
}

TEST_F(PresetSavingTest, RestoredEditsSaveToTheSourceFileWithoutEarlierOverrides) {
    {
        EditorFixture fixture = startEditor({file}, {"render.exposure=0.2"});
        fixture.setValue("post.bloom", 0.7F);
        fixture.editor.finish(fixture.scene);
    }
    EditorFixture nextSession = startEditor({"orbit"});
    nextSession.editor.restoreAutosave(nextSession.getStatus().autosaves.at(0));
    nextSession.save();
    EXPECT_EQ(readFileContents(file), replaceText(original, "bloom = 0.4", "bloom = 0.7"));
}

TEST_F(PresetSavingTest, AutosaveWithoutAParameterListRestoresEveryValue) {
    writeFile(getConfigDirectory() / "unsaved" / "gone.1a.2b.toml",
              "version = 1\nparticles = 99\nmotion.drag = 3");
    EditorFixture fixture = startEditor({"orbit"});
    fixture.editor.restoreAutosave(fixture.getStatus().autosaves.at(0));
    fixture.save();
    EXPECT_EQ(loadPreset("gone")->values["motion.drag"], 3);
    EXPECT_EQ(loadPreset("gone")->particleCount, 99);
}

TEST_F(PresetSavingTest, RestoringAFactoryPresetPreservesTheUserVersion) {
    const std::string factoryText = readPresetSource("classic").text;
    EditorFixture fixture = startEditor({"classic"});
    for (const char* backup : {"classic-custom", "classic-custom-2"}) {
        fixture.setValue("motion.drag", 3);
        fixture.save();
        EXPECT_TRUE(fixture.getStatus().userPresets.at("classic").replacesFactory);
        fixture.setValue("motion.drag", 4);
        fixture.editor.restoreFactoryPreset("classic");
        fixture.runUntilIdle();
        EXPECT_EQ(fixture.getDrag(), 1000);
        EXPECT_TRUE(loadPreset("classic")->path.empty());
        EXPECT_EQ(readPresetSource(backup).text, replaceText(factoryText, "drag = 1000", "drag = 3"));
    }
    fixture.editor.restoreAutosave(fixture.getStatus().autosaves.at(0));
    fixture.runUntilIdle();
    EXPECT_THAT(fixture.scene.getLayer().getPreset().name, HasSubstr("classic-custom"));
    EXPECT_EQ(fixture.getDrag(), 4);
}

TEST_F(PresetSavingTest, CopiesMediaBesideThePresetWithoutOverwriting) {
    const fs::path logo = directory / "logo.png";
    EditorFixture fixture = startEditor({"emblem"});
    for (const char* imageName : {"logo_red.png", "logo_cream.png"}) {
        fs::copy_file(fs::path(ORBITONE_SOURCE_DIR "/tests/support/data") / imageName, logo);
        fixture.editor.edit({"shape.image=" + logo.string()});
        fixture.runUntilIdle();
        const std::string bytes = readFileContents(logo);
        fs::remove(logo);
        fixture.save();
        EXPECT_TRUE(*loadPreset("emblem")->files.at("shape.image") == bytes) << imageName;
    }
    EXPECT_THAT(readPresetSource("emblem").text, HasSubstr("image = \"emblem.media/2/logo.png\""));
    EXPECT_THAT(listFileNames(getUserPresetDirectory() / "emblem.media"), ElementsAre("2", "logo.png"));
}

TEST_F(PresetSavingTest, SaveAsCopiesAModelAndItsDependencies) {
    const std::array<float, 9> positions{0, 0, 0, 1, 0, 0, 0, 1, 0};
    writeFile(directory / "project/data/mesh.bin",
              {reinterpret_cast<const char*>(positions.data()), sizeof positions});
    writeFile(directory / "project/model.gltf",
              R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
                  "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
                  "accessors":[{"bufferView":0,"count":3,"type":"VEC3","componentType":5126}],
                  "bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"uri":"data/mesh.bin","byteLength":36}]})");
    writeFile(file, original + "[body]\nmodel = './model.gltf' # mine\n");
    EditorFixture fixture = startEditor({file});
    fixture.editor.saveAs("copy", Editor::OverwritePolicy::Keep);
    fixture.runUntilIdle();
    fs::remove_all(directory / "project");
    EXPECT_TRUE(loadPreset("copy")->mesh);
    EXPECT_EQ(readPresetSource("copy").text, original + "[body]\nmodel = \"copy.media/model.gltf\" # mine\n");
}

TEST_F(PresetSavingTest, StartupReportsInvalidPresetsAndMissingMedia) {
    const std::string withLogo = "version = 1\nmotion.drag = 3\nshape.image = 'logo.png'\n";
    writeFile(getUserPresetDirectory() / "emblem.toml", withLogo);
    writeFile(getUserPresetDirectory() / "unlisted.toml", withLogo);
    writeFile(getUserPresetDirectory() / "classic.toml", "");
    writeFile(getUserPresetDirectory() / "mine.toml", "version = 1\nhalf =");
    EditorFixture fixture = startEditor({"emblem", "classic", "mine", "orbit"});
    EXPECT_EQ(fixture.getDrag(), 3);
    EXPECT_EQ(fixture.scene.getLayer().getEntries()[1].getBaseValues()["motion.drag"], 1000);
    EXPECT_THAT(fixture.getStatus().setList.at(0).error, HasSubstr("logo.png"));
    EXPECT_THAT(fixture.getStatus().setList.at(1).error, HasSubstr("classic.toml:1"));
    EXPECT_THAT(fixture.getStatus().setList.at(2).error, HasSubstr("mine.toml:2"));
    EXPECT_EQ(fixture.getStatus().setList.at(3).error, "");
    EXPECT_THAT(fixture.getStatus().userPresets.at("unlisted").error, HasSubstr("logo.png"));

    fixture.setValue("motion.drag", 4);
    fixture.save();
    EXPECT_EQ(readPresetSource("emblem").text, replaceText(withLogo, "3", "4"));
    EXPECT_THAT(fixture.getStatus().setList.at(0).error, HasSubstr("logo.png"));

    writeTwoColourPng(getUserPresetDirectory() / "logo.png");
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.getStatus().setList.at(0).error, "");
    fs::remove(getUserPresetDirectory() / "logo.png");
    fixture.runUntilIdle();
    EXPECT_TRUE(fixture.scene.getLayer().getPreset().imagePoints);
    EXPECT_THAT(fixture.getStatus().setList.at(0).error, HasSubstr("logo.png"));

    EXPECT_THROW(startEditor({"mine"}), InputError);
    EXPECT_THROW(startEditor({"orbit", "missing.toml"}), InputError);
    EXPECT_THROW(startEditor({"orbit"}, {"shape.image=missing.png"}), InputError);
}

TEST_F(PresetSavingTest, SaveIsNotDroppedInAFloodAndTheLatestValidValueWins) {
    EditorFixture fixture = startEditor({file, "orbit"});
    for (int number = 100; number < 500; ++number) {
        fixture.editor.edit({formatText("colour.palette=#{}", number)});
        if (number % 2 == 0) fixture.editor.redo();
        if (number == 300) fixture.editor.save();
    }
    fixture.editor.edit({"colour.palette=nonsense"});
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.scene.getLayer().getPreset().getText("colour.palette"), "#499");
    EXPECT_EQ(loadPreset(file)->getText("colour.palette"), "#300");

    fixture.editor.edit({"route1.amount=0.5"});

    fixture.setValue("route.amount", 0.9F);
    EXPECT_EQ(fixture.getValue("route.amount"), 0.9F);

    fixture.editor.save();
    fixture.sendEvent(SceneAction::NextPreset);
    fixture.runUntilIdle();
    EXPECT_EQ(loadPreset(file)->getText("colour.palette"), "#499");
}

TEST_F(PresetSavingTest, CameraDragIsSavedAndUndoable) {
    EditorFixture fixture = startEditor({file}, {});
    const float originalYaw = fixture.getValue("camera.yaw");
    for (int step = 0; step < 3; ++step) {
        fixture.sendEvent(MoveCamera{10, 0, 1});
        fixture.tick();
    }
    EXPECT_TRUE(fixture.getStatus().setList.at(0).isEdited);
    fixture.save();
    EXPECT_EQ(loadPreset(file)->values["camera.yaw"], originalYaw + 30);
    fixture.editor.undo();
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.getValue("camera.yaw"), originalYaw);
}

TEST_F(PresetSavingTest, PresetsAutosavesAndSettingsAreSyncedAndFramesAreNot) {
    // Expects a sync of the temporary file, then of its directory after the rename.
    const auto isSynced = [](const fs::path& parentDirectory) {
        const std::scoped_lock lock(syncMutex);
        return std::ranges::adjacent_find(syncedPaths, [&](const fs::path& first, const fs::path& second) {
                   return first.extension() == ".part" && first.parent_path() == parentDirectory &&
                          second == parentDirectory;
               }) != syncedPaths.end();
    };
    EditorFixture fixture = startEditor({file});
    fixture.setValue("motion.drag", 3);
    EXPECT_TRUE(isSynced(getConfigDirectory() / "unsaved" / "live"));
    fixture.save();
    EXPECT_TRUE(isSynced(file.parent_path()));
    SettingsFile(getConfigDirectory(), resolveEndpointName).flush({.audioInput = "line"});
    EXPECT_TRUE(isSynced(getConfigDirectory()));
    const std::size_t syncCount = syncedPaths.size();
    writeAtomically(directory / "frame.png", "bytes");
    EXPECT_EQ(syncedPaths.size(), syncCount);
}

TEST_F(PresetSavingTest, UnwritableConfigDirectoryLogsTheEditsAtExit) {
    writeFile(getConfigDirectory(), "not a directory");
    EditorFixture fixture;
    fixture.setValue("macro.value", 1);
    EXPECT_NO_THROW(fixture.editor.finish(fixture.scene));
    fixture.setValue("motion.drag", 3);
    EXPECT_NO_THROW(fixture.editor.finish(fixture.scene));
    EXPECT_THAT(getRecentLogLines().back(), HasSubstr("motion.drag=3"));
}

}  // namespace
}  // namespace orbitone
