#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "video/output/frame_index_mapper.hpp"

namespace orbitone {
namespace {

TEST(FrameIndexMapper, JitterAtRecordingRateDropsNoFrame) {
    for (const double phase : {0.0, 0.25, 0.45}) {
        FrameIndexMapper indexMapper({60});
        for (std::uint32_t frame = 0; frame < 100; ++frame) {
            EXPECT_EQ(
                indexMapper.assignFrameIndex(Seconds(frame + phase + 0.2 * toUnitFloat(hash(frame))) / 60),
                frame);
        }
    }
}

}  // namespace
}  // namespace orbitone
