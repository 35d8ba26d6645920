
#include "control/endpoints.hpp"
#include "core/error.hpp"
#include "editor/settings_file.hpp"
#include "editor/settings_json.hpp"
#include "support/editor_fixture.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

ParsedSettings parseText(std::string_view text) { return parseSettings(text, resolveEndpointName); }

std::string updateText(std::string_view text, const Settings& settings) {
    return updateSettingsJson(text, settings, resolveEndpointName);
}

Settings makeCustomSettings() {
    Settings settings{
        .audioInput = "Größe \"USB\"", .midiPorts = "none", .projector = "HDMI-1", .followsMidiClock = false};
    settings.audioValues["audio.delay"] = 120;
    settings.mappings.push_back({MidiMessageType::Note, 10, 36, "preset:Mine", ControllerMode::Jump});
    return settings;
}

TEST(Settings, AcceptBomCrlfUpperCaseAndQuotedNumbers) {
    std::string text = "\xEF\xBB\xBF";
    for (const char character : updateText("", makeCustomSettings()))
        text += character == '\n' ? "\r\n" : std::string(1, character);
    text.replace(text.find("projector"), 9, "Projector");
    text.replace(text.find("pickup"), 6, "PICKUP");
    text.replace(text.find("120.0"), 5, "\"120,0\"");
    text.replace(text.find("36"), 2, "\"36\"");
    EXPECT_EQ(parseText(text).settings, makeCustomSettings());
    EXPECT_THAT(parseText(text).warnings, testing::IsEmpty());
}

TEST(Settings, RejectAnUnsupportedVersionAndExcessiveNesting) {
    for (const auto& [text, reason] : {std::pair<std::string, const char*>{R"({"version": 2})", "version"},
                                       {std::string(100000, '['), "nested"}}) {
        EXPECT_THAT([&text = text] { parseText(text); }, ThrowsMessage<InputError>(HasSubstr(reason)));
    }
}

TEST_F(ConfigDirectoryTest, ValidSettingsLoadAndInvalidOnesAreReportedAndPreserved) {
    const std::string validText =
        R"({"version": 1, "input": "line", "audio": {"audio.gain": 1.5}, "mappings": [
        {"message": "cc", "channel": 1, "number": 1, "target": "master"},
        {"message": "cc", "channel": 1, "number": 2, "target": "freeze"}
    ], "projector": "HDMI-1"})";
    struct Case {
        std::string from, to, warning;
        bool isLossless = false;
    };
    const std::string secondMapping = R"({"message": "cc", "channel": 1, "number": 2)";
    const auto makeBadMapping = [&](const std::string& text, const std::string& warning,
                                    bool isLossless = false) {
        return Case{secondMapping, text + ",\n" + secondMapping, warning, isLossless};
    };
    for (const Case& testCase :
         {Case{"\"freeze\"}", "\"freeze\",},", "line 3"},
          {"\"master\"},", "\"master\"} // note, \"x\": {\n /* ] */ ,", ""},
          {"\"master\"},", "\"master\"}", "line 3"},
          {"1.5", "1,5", "line 1"},
          {"\"version\": 1,", "", "version", true},
          {"\"input\"", "\"inptu\": [1], \"input\"", "did you mean 'input'", true},
          {"\"master\"", "\"master\", \"inptu\": 1", "inptu", true},
          {"\"input\"", "\"midi\": 5, \"input\"", "midi cannot be a number"},
          {"\"HDMI-1\"}", "\"HDMI-1\", \"midi\": \"Laun", "line 4"},
          makeBadMapping(R"({"target": "inptu"})", "mapping 2: 'inptu'", true),
          makeBadMapping(R"({"inptu": 3, "target": "next"})", "mapping 2: unknown key", true),
          makeBadMapping(R"({"number": 3x, "target": "next"})", "mapping 2"),
          makeBadMapping(R"({"number": 3, "target": "next})", "mapping 2"),
          makeBadMapping(R"("number": 3, "target": "next"})", "mapping 2")}) {
        SCOPED_TRACE(testCase.to);
        const std::string text =
            std::string(validText).replace(validText.find(testCase.from), testCase.from.size(), testCase.to);
        std::ofstream(directory / "settings.json") << text;
        SettingsFile file(directory, resolveEndpointName);
        Settings expected = parseText(validText).settings;
        EXPECT_EQ(file.getLoadedSettings(), expected);
        EXPECT_THAT(file.getErrorMessage(), HasSubstr(testCase.warning));

        expected.mappings.front().mode = ControllerMode::Jump;
        file.flush(expected);
        EXPECT_EQ(SettingsFile(directory, resolveEndpointName).getLoadedSettings(), expected);
        EXPECT_EQ(readFileContents(directory / "settings.json").contains("inptu"), text.contains("inptu"));
        EXPECT_EQ(readFileContents(directory / "settings.json.unread-1"), testCase.isLossless ? "" : text);
        fs::remove(directory / "settings.json.unread-1");
    }
}

TEST(Settings, TruncatedFileYieldsOnlyCompleteMappings) {
    const Settings settings = makeCustomSettings();
    const std::string text = updateText("", settings);
    const std::size_t listOffset = text.find('[');
    for (std::size_t length = listOffset + 1; length < text.rfind(']'); ++length) {
        const auto count = std::ranges::count(text.substr(listOffset, length - listOffset), '}');
        Settings expected = settings;
        expected.mappings.resize(count);
        ASSERT_EQ(parseText(text.substr(0, length)).settings, expected) << length;
    }
}

TEST(Settings, RandomAndMutatedBytesRoundTripOrAreRejected) {
    const std::string valid = updateText("", makeCustomSettings());
    int loaded = 0;
    EXPECT_TRUE(rc::check([&] {
        for (int round = 0; round < 5; ++round) {
            const std::string text = round == 0 ? *rc::gen::arbitrary<std::string>() : mutateBytes(valid);
            Settings settings;
            try {
                settings = parseText(text).settings;
            } catch (const InputError&) {
                continue;
            }
            ++loaded;
            RC_ASSERT(parseText(updateText(text, settings)).settings == settings);
        }
    }));
    EXPECT_GT(loaded, 0);
}

TEST_F(ConfigDirectoryTest, ConcurrentSessionsMergeTheirSettings) {
    SettingsFile first(directory, resolveEndpointName);
    SettingsFile second(directory, resolveEndpointName);
    first.flush(makeCustomSettings());
    Settings other;
    other.midiPorts = "Launchpad";
    other.mappings.front().endpointName = "master";
    second.flush(other);

    const Settings merged = SettingsFile(directory, resolveEndpointName).getLoadedSettings();
    EXPECT_EQ(merged.audioInput, makeCustomSettings().audioInput);
    EXPECT_EQ(merged.midiPorts, "Launchpad");
    EXPECT_THAT(merged.mappings,
                testing::UnorderedElementsAre(other.mappings[0], other.mappings[1], other.mappings[2],
                                              other.mappings[3], makeCustomSettings().mappings.back()));
}

TEST_F(ConfigDirectoryTest, MalformedSettingsAreReportedAndBackedUp) {
    std::ofstream(directory / "settings.json") << "{ half";
    SettingsFile file(directory, resolveEndpointName);
    EXPECT_THAT(file.getErrorMessage(), HasSubstr("settings.json"));
    file.flush(makeCustomSettings());
    EXPECT_EQ(readFileContents(directory / "settings.json.unread-1"), "{ half");
    EXPECT_EQ(SettingsFile(directory, resolveEndpointName).getLoadedSettings(), makeCustomSettings());
}

}  // namespace
}  // namespace orbitone
