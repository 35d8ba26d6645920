#include "audio/analysis/signals.hpp"

#include <gtest/gtest.h>

#include <set>

namespace orbitone {
namespace {

TEST(SignalNames, AreDistinct) {
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < kSignalCount; ++i) names.insert(getSignalName(static_cast<Signal>(i)));
    EXPECT_EQ(names.size(), kSignalCount);
    EXPECT_EQ(getSignalName(Signal::BeatPhase), "beat_phase");
    EXPECT_EQ(getSignalName(getBandSignal(0)), "band1");
    EXPECT_EQ(getSignalName(static_cast<Signal>(kSignalCount - 1)), "band16_time");
}

}  // namespace
}  // namespace orbitone
