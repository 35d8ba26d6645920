#include <gmock/gmock.h>

#include "preset/preset_library.hpp"
#include "preset/preset_parser.hpp"
#include "preset/preset_writer.hpp"

namespace orbitone {
namespace {

TEST(PresetWriter, FactoryPresetsRoundTrip) {
    for (const std::string& name : listFactoryPresetNames()) {
        const PresetPtr preset = loadPreset(name);
        const PresetPtr reparsed =
            parsePreset({.text = serializePreset(*preset, preset->values, std::nullopt)});
        EXPECT_TRUE(reparsed->values == preset->values && reparsed->palette == preset->palette) << name;
        EXPECT_EQ(std::tie(reparsed->description, reparsed->particleCount, reparsed->macroNames),
                  std::tie(preset->description, preset->particleCount, preset->macroNames));
        EXPECT_EQ(reparsed->routes.size(), preset->routes.size());
    }
}

}  // namespace
}  // namespace orbitone
