#include <gmock/gmock.h>
#include <ranges>
#include <set>

#include "core/hash.hpp"
#include "params/parameters.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

TEST(ParameterTable, EveryParameterHasAGroupLabelAndADistinctLabel) {
    std::set<std::string> labels;
    for (const Parameter& parameter : getParameters().first(kBuiltInParameterCount)) {
        EXPECT_NE(parameter.descriptor.label, "") << parameter.name;
        EXPECT_NE(getGroupLabel(parameter.descriptor.name), parameter.descriptor.getGroup())
            << parameter.name;
        EXPECT_TRUE(labels.insert(parameter.qualifiedLabel).second) << parameter.name;
    }
    EXPECT_EQ(findParameter("attractor2.strength").qualifiedLabel, "Attractor 2: Strength");
    EXPECT_EQ(findParameter("sun.bearing").qualifiedLabel, "Sun: Azimuth");
}

// The count and checksum are those of the names that version 1 lists with `params --json`, one to a line.
TEST(ParameterTable, Version1ParametersKeepTheirStableIndices) {
    std::vector<std::string> names(609);
    for (const Parameter& parameter : getParameters().first(kBuiltInParameterCount)) {
        ASSERT_EQ(parameter.stableIndex < names.size(), parameter.descriptor.version == 1)
            << parameter.name << ": a new parameter needs addedInVersion()";
        if (parameter.descriptor.version == 1) names[parameter.stableIndex] = parameter.name + "\n";
    }
    std::uint32_t checksum = 0;
    for (const char character : names | std::views::join)
        checksum = hash(checksum, static_cast<std::uint32_t>(character));
    EXPECT_EQ(checksum, 0x17aca5fdU);
}

// The settings file stores the global parameters under its `audio` key.
TEST(ParameterTable, OnlyAudioParametersAreGlobal) {
    for (const ParameterDescriptor& descriptor : descriptors::kBuiltIn)
        EXPECT_EQ(descriptor.scope == ParameterScope::Global, descriptor.getGroup() == "audio")
            << descriptor.name;
    EXPECT_EQ(getParameter("safety.flash_limit").descriptor.scope, ParameterScope::Output);
}

TEST(ParameterTable, ChoiceEnumsAddressTheirParameterAndInstance) {
    ParameterValues values;
    const Parameter& thirdWave = findParameter("lfo3.wave");
    values[thirdWave.id] = parseValue(thirdWave, "saw");
    EXPECT_EQ(values.getChoice<LfoWave>(2), LfoWave::Saw);
    EXPECT_EQ(values.getChoice<LfoWave>(), LfoWave::Sine);
    values.setChoice(FlowKind::FourWing);
    EXPECT_EQ(formatValue(getParameter("flow.kind"), values["flow.kind"]), "four_wing");
    EXPECT_THAT(getChoices<SpriteBlend>(), ElementsAre(SpriteBlend::Add, SpriteBlend::Alpha));
}

}  // namespace
}  // namespace orbitone
