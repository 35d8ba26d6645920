#include "audio/analysis/temporal_conv_net.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"

namespace orbitone {
namespace {

// One block that adds the first input of two frames ago to the second state, which is the output.
constexpr std::string_view kDelayWeights =
    "1  4 4  0 0 0 0  512 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0 "
    "2  8 4  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  512 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0 "
    "4 4  0 0 0 0  0 256 0 0  0 0 0 0  0 0 0 0  0 0 0 0 "
    "4 1  -512  0 512 0 0";

TEST(TemporalConvNet, ComputesADilatedConvolution) {
    TemporalConvNet network(kDelayWeights, 4, 1);
    std::vector<float> outputs;
    for (const float input : {6.0F, -6.0F, 8.0F, 0.0F, 0.0F, 0.0F}) {
        outputs.push_back(network.run(std::array{input, 0.0F, 0.0F, 0.0F}).front());
    }
    EXPECT_THAT(outputs, testing::ElementsAre(-1, -1, 2, -1, 3, -1));
}

TEST(TemporalConvNet, RejectsMismatchedOrTruncatedWeights) {
    EXPECT_THROW(TemporalConvNet(kDelayWeights, 8, 1), Error);
    EXPECT_THROW(TemporalConvNet(kDelayWeights.substr(0, 60), 4, 1), Error);
}

}  // namespace
}  // namespace orbitone
