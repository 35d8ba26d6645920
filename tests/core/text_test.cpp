#include "core/text.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace orbitone {
namespace {

TEST(Text, ExactMatchTakesPrecedenceOverSubstring) {
    const std::vector<std::string> names{"sysdefault", "Default", "USB Audio"};
    EXPECT_EQ(findByName(names, "default"), 1U);
    EXPECT_EQ(findByName(names, "usb"), 2U);
    EXPECT_EQ(findByName(names, "hdmi"), std::nullopt);
}

TEST(Text, PrintableReplacesControlsAndKeepsEveryScript) {
    EXPECT_EQ(toPrintable("a\x1b[0m\r\n\x7f\u0085\u009b\u061c\u200f\u2028\u202e\u2066\u2069z"),
              "a?[0m???????????z");
    EXPECT_EQ(toPrintable("\x9b|\xc0\x9b|\xe2\x80"), "?|\xc0?|\xe2?");  // stray, overlong and truncated
    for (const char* text : {"Größe 音楽 שלום Û 👩\u200d🎤", "Gr\xf6\xdf"})
        EXPECT_EQ(toPrintable(text), text);
}

TEST(Text, PrintableLeavesNoControlInAnyBytes) {
    EXPECT_TRUE(rc::check([] {
        const auto byte = rc::gen::elementOf(std::string("a\x1b\n\xc2\x9b\xe2\x80\xae\xf0"));
        const std::string text = toPrintable(*rc::gen::container<std::string>(byte));
        for (const char* control : {"\x1b", "\n", "\u009b", "\u202e"}) RC_ASSERT(!text.contains(control));
        RC_ASSERT(toPrintable(text) == text);
    }));
}

TEST(Text, DurationIncludesHoursFromOneHour) {
    EXPECT_EQ(formatDuration(59.6s), "1:00");
    EXPECT_EQ(formatDuration(3665s), "1:01:05");
}

}  // namespace
}  // namespace orbitone
