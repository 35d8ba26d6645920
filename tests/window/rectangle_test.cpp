#include "window/rectangle.hpp"

#include <gmock/gmock.h>

namespace orbitone {
namespace {

TEST(Letterbox, CentresTheFrameWithoutStretchingIt) {
    EXPECT_EQ(computeLetterbox({1280, 720}, {2560, 1440}), (Rectangle{0, 0, {2560, 1440}}));
    EXPECT_EQ(computeLetterbox({100, 100}, {400, 200}), (Rectangle{100, 0, {200, 200}}));
    EXPECT_EQ(computeLetterbox({200, 100}, {400, 400}), (Rectangle{0, 100, {400, 200}}));
}

}  // namespace
}  // namespace orbitone
