#include <gmock/gmock.h>

#include "preset/colour.hpp"
#include "preset/palette.hpp"
#include "support/input_error.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

TEST(Palette, InterpolationPreservesLightness) {
    const Palette::Table table = Palette("#ff0000 #00ff00").buildTable(0, 1);
    EXPECT_NEAR(table.front().r, 1, 0.01);
    EXPECT_NEAR(table.back().g, 1, 0.01);
    EXPECT_GT(std::min(table[128].r, table[128].g), 0.6);
}

TEST(Colour, ParsesLongAndShortFormsAndFormatsTheLongOne) {
    for (const char* text : {"#0088ff", "#08F", "0088ff"})
        EXPECT_EQ(formatColour(parseColour(text)), "#0088ff") << text;
    EXPECT_EQ(parseColour("#f00"), glm::vec3(1, 0, 0));
    EXPECT_EQ(formatColour({2, -1, 0.5F}), "#ff0080");
    for (const char* text : {"", "#12", "#12345g", "#-12345", "#1234567"})
        EXPECT_THAT(captureInputError([&] { parseColour(text); }), HasSubstr("invalid colour")) << text;
}

}  // namespace
}  // namespace orbitone
