#include "core/text_parsing.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"

namespace orbitone {
namespace {

TEST(TextParsing, StrictNumbersSpanTheWholeTextAndAreFinite) {
    EXPECT_EQ(tryParseNumber<double>("-1.5e1"), -15);
    EXPECT_EQ(tryParseNumber<unsigned>("fF", 16), 255U);
    for (const char* text : {"", " 1", "1 ", "+1", "1,5", "inf", "nan", "1e999"})
        EXPECT_FALSE(tryParseNumber<double>(text)) << text;
    for (const char* text : {"1.5", "-1", "4294967296"})
        EXPECT_FALSE(tryParseNumber<std::uint32_t>(text)) << text;
}

TEST(TextParsing, DecimalsAcceptAnUnambiguousComma) {
    EXPECT_EQ(tryParseDecimal(" +1,5 "), 1.5);
    EXPECT_EQ(tryParseDecimal("-0,125"), -0.125);
    EXPECT_FALSE(tryParseDecimal("1,5,"));
    EXPECT_THROW(tryParseDecimal("1,500"), InputError);
    EXPECT_THROW(parseNumber("nan"), InputError);
}

TEST(TextParsing, BooleansHaveFourSpellings) {
    for (const char* text : {"true", " ON ", "Yes", "1"}) EXPECT_TRUE(parseBoolean(text)) << text;
    for (const char* text : {"false", "off", "NO", "0"}) EXPECT_FALSE(parseBoolean(text)) << text;
    EXPECT_THROW(parseBoolean("2"), InputError);
}

TEST(TextParsing, ASizeIsTwoIntegers) {
    EXPECT_EQ(tryParseSize("1920x1080"), (Size{1920, 1080}));
    EXPECT_EQ(tryParseSize("2X3"), (Size{2, 3}));
    for (const char* text : {"1920", "x1", "1x", "1x2x3", "1.5x2"}) EXPECT_FALSE(tryParseSize(text)) << text;
}

TEST(TextParsing, FindNameIgnoresCaseAndSuggestsTheClosestName) {
    constexpr std::array kNames{"post.bloom", "render.exposure"};
    EXPECT_EQ(findName(" Render.Exposure", kNames, "key"), 1U);
    EXPECT_THAT([&] { findName("exposur", kNames, "key"); },
                testing::ThrowsMessage<InputError>("unknown key 'exposur'; did you mean 'render.exposure'?"));
}

}  // namespace
}  // namespace orbitone
