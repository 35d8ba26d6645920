#include "preset/preset_text.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/format.hpp"
#include "core/text_parsing.hpp"
#include "preset/preset_diff.hpp"
#include "preset/preset_library.hpp"
#include "preset/preset_source.hpp"

namespace orbitone {
namespace {

using Assignments = std::vector<std::string>;

std::string applyEdits(const std::string& text, const Assignments& assignments) {
    return editPresetText({.text = text}, parsePresetWithoutMedia({.text = text}, assignments));
}

Assignments makeRemoval(const std::string& section) {
    Assignments assignments;
    for (const ParameterId id : getSectionParameters(section))
        assignments.push_back(getParameter(id).name + "=" + formatDefault(getParameter(id)));
    return assignments;
}

TEST(PresetText, EditChangesOnlyItsValueAndPreservesStyle) {
    const std::tuple<std::string, std::string, std::string> cases[] = {
        {"[Post]\nBLOOM   =  0.40  # é\ntoe = 0.10", "post.bloom=0.5",
         "[Post]\nBLOOM   =  0.5  # é\ntoe = 0.10"},
        {"[post]\n  toe = 0 # a\n\n# b\n[curl]\n", "post.bloom=1",
         "[post]\n  toe = 0 # a\n  bloom = 1\n\n# b\n[curl]\n"},
        {"Post.toe = 0\n[curl]\n", "post.bloom=1", "Post.toe = 0\nPost.bloom = 1\n[curl]\n"},
        {"post = { toe = 0 }", "post.bloom=1", "post = { toe = 0, bloom = 1 }"},
        {"\"post.bloom\" = 0.2", "post.bloom=1", "\"post.bloom\" = 1"},
        {"# end\n", "walls.mode=wrap", "# end\n\n[walls]\nmode = \"wrap\"\n"},
        {"macro = [{ name = '音楽', value = 0 }]", "macro1.value=1",
         "macro = [{ name = '音楽', value = 1 }]"},
        {"lfo = [{ rate = 1 }]", "lfo3.rate=2", "lfo = [{ rate = 1 }, {}, { rate = 2 }]"},
        {"lfo = [\n\t{ rate = 1 } # a\n]", "lfo2.rate=2", "lfo = [\n\t{ rate = 1 }, # a\n\t{ rate = 2 }\n]"},
        {"[[LFO]]\nrate = 1\n\n[post]\n", "lfo2.rate=2",
         "[[LFO]]\nrate = 1\n\n[[LFO]]\nrate = 2\n\n[post]\n"},
        {"colour.palette = [\n '#f00', # red\n '#0f0',\n]", "colour.palette=#f00,#00f,#fff",
         "colour.palette = [\n '#f00', # red\n \"#00f\",\n \"#fff\",\n]"}};
    for (const auto& [before, assignment, expected] : cases)
        EXPECT_EQ(applyEdits("version = 1\n" + before, {assignment}), "version = 1\n" + expected);
    EXPECT_EQ(applyEdits("\xEF\xBB\xBFpost = {toe=1}\r\nversion = 1\r\n", {"post.toe=0", "curl.size=2"}),
              "\xEF\xBB\xBFpost = {toe=0}\r\nversion = 1\r\n\r\n[curl]\r\nsize = 2\r\n");
}

TEST(PresetText, RemovingAnInstancePreservesCommentsAndNumbering) {
    const std::string text = "version = 1\nlfo = [\n  { rate = 1 },  # slow\n  { rate = 2 },\n]\n";
    const std::string withoutFirst = applyEdits(text, makeRemoval("lfo1"));
    EXPECT_EQ(withoutFirst, "version = 1\nlfo = [\n  {},  # slow\n  { rate = 2 },\n]\n");
    EXPECT_EQ(applyEdits(withoutFirst, makeRemoval("lfo2")), "version = 1\nlfo = [\n  # slow\n]\n");
    EXPECT_EQ(applyEdits("version = 1\n\n[[lfo]]\nrate = 1\n\n[[lfo]]\nrate = 2\n", makeRemoval("lfo2")),
              "version = 1\n\n[[lfo]]\nrate = 1\n");
}

TEST(PresetText, InlineArrayWrapsAtTheLineLimit) {
    Assignments assignments;
    for (int number = 1; number <= kRouteCount; ++number) {
        for (const char* field : {"from=snare_random1", "to=attractor1.strength", "amount=0.123456"})
            assignments.push_back(formatText("route{}.{}", number, field));
    }
    const std::string text = applyEdits("version = 1\nroute = []\n", assignments);
    EXPECT_GT(text.size(), kMaxLineBytes);
    EXPECT_EQ(parsePreset({.text = text})->routes.size(), std::size_t{kRouteCount});
}

const std::vector<std::string> kUnusualLayouts{
    "version=1",
    "\xEF\xBB\xBF# é 1\r\nVersion = 1 # 2\r\n\r\n[Motion] # 3\r\n\tDRAG = 3 # 4\r\n[motion]\r\nspeed = 2\r\n"
    "[[Route]] # 5\r\nFrom = 'bass' # 6\r\nto = 'post.bloom'\r\n[post]\r\n[[Route]]\r\n[[ Route "
    "]]\r\nfrom='mid'\r\nto='post.toe' # 7",
    "version = 1\ndescription = '''\n[post]\nbloom = 1 音楽\n'''\nmotion . \"drag\" = 1_0\n'post.bloom' = "
    "'0,5' # 1\n"
    "route2.from = 'kick' # 2\n\"route2.to\" = \"post.bloom\"\nattractor = { strength = 1 } # 3\nlfo = [] # "
    "4\n[attractor3]\nx = +1e-1\n",
    "version = 1\nroute = [ # 1\n  {from='bass',to='post.bloom'} # 2\n  "
    ",{from=['mid'],to=\"\"\"post.toe\"\"\"}, {} # 3\n  ,]\n"
    "macro=[{name=\"é}]\\\"\"},{},{name='音楽',value=1}]\ncolour = { palette = [\n'#f00', # 4\n'#0f0' # 5\n] "
    "}\n"
    "attractor = [\n# 6\n]\nAttractor = [{x=1}]\n[lfo]\nrate = 1\n[lamp1]\n[route11]\namount = 1\n# 7"};

template <typename Range>
auto generateElement(const Range& range) {
    return range[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, range.size()))];
}

Assignments generateEdit() {
    const std::string number = generateElement(Assignments{"1", "2", "3", "4"});
    switch (generateElement(std::array{0, 1, 2, 3, 4, 5, 6})) {
        case 0:
            return makeRemoval(generateElement(Assignments{"route", "attractor", "lfo", "macro"}) + number);
        case 1: {
            const std::string route = "route" + generateElement(Assignments{number, "11", "18", "32"});
            return {route + ".from=treble", route + ".to=motion.speed"};
        }
        case 2:
            return {"colour.palette=" +
                    generateElement(Assignments{"#123", "#f00 #abc", "#111,#222,#333,#444"})};
        case 3:
            return {"macro" + number +
                    ".name=" + generateElement(Assignments{"", "a \"b\" \\ ]}", "é\n\t\x1b", "'''"})};
        case 4:
            return {generateElement(Assignments{"motion.drag", "post.bloom", "attractor" + number + ".x"}) +
                    "=0.25"};
        default: {
            const Parameter parameter = generateElement(getParameters());
            if (parameter.descriptor.kind == ParameterKind::Text || parameter.name.starts_with("safety."))
                return {};
            const double fraction = generateElement(std::array{0.0, 1e-9, 0.3, 0.777, 0.999});
            const float value =
                clampToRange(parameter.descriptor,
                             std::lerp(parameter.descriptor.minimum, parameter.descriptor.maximum, fraction));
            if (parameter.descriptor.name == "route.high")
                return {parameter.name + "=7"};  // never equal to its `low`
            return {parameter.name + "=" + formatValue(parameter, value)};
        }
    }
}

std::vector<std::string> listComments(const std::string& text) {
    std::vector<std::string> comments;
    for (std::size_t offset = 0; (offset = text.find("# ", offset)) != std::string::npos; ++offset)
        comments.push_back(text.substr(offset, text.find_first_of("\r\n", offset) - offset));
    return comments;
}

RC_GTEST_PROP(PresetText, ParsesToTheEditedPresetAndKeepsEveryComment, ()) {
    for (const std::string& original : {generateElement(kUnusualLayouts), generateElement(kUnusualLayouts),
                                        readPresetSource(generateElement(listFactoryPresetNames())).text}) {
        std::string text = original;
        RC_ASSERT(applyEdits(text, {}) == text);
        for (int round = 0; round < 3; ++round) {
            Assignments assignments;
            for (int count = 0; count < 4; ++count) assignments.append_range(generateEdit());
            const Preset expected = parsePresetWithoutMedia({.text = text}, assignments);
            RC_LOG() << text << "\n" << joinStrings(assignments, " ") << "\n";
            text = editPresetText({.text = text}, expected);

            const PresetPtr actual = parsePreset({.text = text});
            RC_ASSERT(actual->values == expected.values && actual->palette == expected.palette);
            RC_ASSERT(actual->description == expected.description &&
                      actual->macroNames == expected.macroNames);
            RC_ASSERT(formatParameterNames(diffPresets(*actual, expected)) == "");
        }
        RC_ASSERT(listComments(text) == listComments(original));
        RC_ASSERT(text.starts_with(original.substr(0, 7)));
        if (original.contains('\r'))
            RC_ASSERT(std::ranges::count(text, '\r') == std::ranges::count(text, '\n'));
    }
}

TEST(PresetText, ControlCharactersAreSanitizedInLabelsAndPreservedInTheFile) {
    PresetSource source = readPresetSource(ORBITONE_SOURCE_DIR "/tests/support/data/macro_escape.toml");
    source.name = "a\x1b[2Jb";
    const PresetPtr preset = parsePreset(source);
    EXPECT_EQ(preset->name, "a?[2Jb");
    EXPECT_EQ(preset->description, "%s %n {} \"q\" ?[31m ## $(touch X)");
    EXPECT_THAT(preset->macroNames, testing::ElementsAre("%s%n {0}", "a##b", "?]0;T?x", "音楽 ß"));
    EXPECT_EQ(applyPresetEdits(*preset, preset->values, Assignments{"macro1.name=\x1b[m"})->macroNames[0],
              "?[m");
    EXPECT_THAT(applyEdits(source.text, {"post.bloom=1"}), testing::StartsWith(source.text));
}

}  // namespace
}  // namespace orbitone
