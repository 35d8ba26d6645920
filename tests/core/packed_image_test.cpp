#include "core/packed_image.hpp"

#include <gmock/gmock.h>

namespace orbitone {
namespace {

TEST(PackedImage, AssignFlipsRowsAndDropsAlpha) {
    const std::vector<std::uint8_t> rgba{1, 2, 3, 99, 4, 5, 6, 99, 7, 8, 9, 99, 10, 11, 12, 99};
    PackedImage image;
    image.assign({{2, 2}, rgba.data()});
    EXPECT_THAT(image.samples, testing::ElementsAre(7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6));
}

}  // namespace
}  // namespace orbitone
