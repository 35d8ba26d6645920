#include <gmock/gmock.h>
#include <set>

#include "preset/preset_library.hpp"

namespace orbitone {
namespace {

TEST(FactoryPresets, HaveADescriptionFourRoutedMacrosAndAnAudioRoute) {
    EXPECT_GE(listFactoryPresetNames().size(), 26U);
    for (const std::string& name : listFactoryPresetNames()) {
        SCOPED_TRACE(name);
        const PresetPtr preset = loadPreset(ORBITONE_SOURCE_DIR "/presets/" + name + ".toml");
        EXPECT_FALSE(preset->description.empty());
        std::set<int> macros;
        for (const ModulationRoute& route : preset->routes) {
            if (route.source.type == ModulationSource::Type::Macro) macros.insert(route.source.index);
        }
        EXPECT_EQ(macros.size(), 4U);
        EXPECT_THAT(preset->macroNames, testing::Each(testing::Not("")));
        EXPECT_TRUE(std::ranges::any_of(preset->routes, [](const ModulationRoute& route) {
            return route.source.type == ModulationSource::Type::Signal;
        }));
    }
}

}  // namespace
}  // namespace orbitone
