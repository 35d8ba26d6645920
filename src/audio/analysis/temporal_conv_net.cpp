#include "audio/analysis/temporal_conv_net.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <sstream>
#include <string>

#include "core/embedded.hpp"
#include "core/error.hpp"

namespace orbitone {

std::span<const EmbeddedFile> getEmbeddedWeights();

namespace {

constexpr float kWeightScale = 512;

int readInteger(std::istream& text) {
    int number = 0;
    if (!(text >> number)) {
        throw Error("the analyser's weights are truncated or corrupt");
    }
    return number;
}

std::size_t readCount(std::istream& text) { return static_cast<std::size_t>(readInteger(text)); }

}  // namespace

TemporalConvNet::DenseLayer::DenseLayer(std::istream& text, bool hasRelu)
    : inputCount_(readCount(text)), hasRelu_(hasRelu), output_(readCount(text)) {
    weights_.resize((inputCount_ + 1) * getOutputCount());
    std::ranges::generate(weights_, [&] { return static_cast<float>(readInteger(text)) / kWeightScale; });
}

std::span<const float> TemporalConvNet::DenseLayer::apply(std::span<const float> input) {
    const std::size_t width = getOutputCount();
    std::copy_n(weights_.begin(), width, output_.begin());
    // Unrolled over four inputs, which reduces the loads and stores of the sums.
    for (std::size_t i = 0; i < inputCount_; i += 4) {
        const float* row = &weights_[(i + 1) * width];
        const std::array values{input[i], input[i + 1], input[i + 2], input[i + 3]};
        for (std::size_t o = 0; o < width; ++o) {
            output_[o] += (values[0] * row[o] + values[1] * row[width + o]) +
                          (values[2] * row[2 * width + o] + values[3] * row[3 * width + o]);
        }
    }
    if (hasRelu_) {
        std::ranges::transform(output_, output_.begin(), [](float sum) { return std::max(sum, 0.0F); });
    }
    return output_;
}

TemporalConvNet::TemporalConvNet(std::string_view weights, std::size_t inputCount, std::size_t outputCount) {
    std::istringstream text{std::string(weights)};
    text.imbue(std::locale::classic());
    blocks_.resize(readCount(text));
    inputLayer_ = DenseLayer(text, true);
    state_.resize(inputLayer_.getOutputCount());
    const std::size_t width = state_.size();
    bool isValid = inputLayer_.getInputCount() == inputCount && inputCount % 4 == 0 && width % 4 == 0;
    for (ResidualBlock& block : blocks_) {
        block.dilation = readCount(text);
        block.convolution = DenseLayer(text, true);
        block.projection = DenseLayer(text, false);
        block.taps.resize(block.convolution.getInputCount());
        block.history.resize((block.taps.size() - width) * block.dilation + width);
        isValid = isValid && block.taps.size() % width == 0 &&
                  block.projection.getInputCount() == block.convolution.getOutputCount() &&
                  block.projection.getInputCount() % 4 == 0 && block.projection.getOutputCount() == width;
    }
    outputLayer_ = DenseLayer(text, false);
    if (!isValid || outputLayer_.getInputCount() != width || outputLayer_.getOutputCount() != outputCount) {
        throw Error("the analyser's weights were not trained for {} inputs and {} outputs", inputCount,
                    outputCount);
    }
}

std::span<const float> TemporalConvNet::run(std::span<const float> features) {
    std::ranges::copy(inputLayer_.apply(features), state_.begin());
    const std::size_t width = state_.size();
    for (ResidualBlock& block : blocks_) {
        const std::size_t length = block.history.size() / width;
        const auto getPastState = [&](std::size_t age) {
            return std::span(block.history).subspan((frameIndex_ + length - age) % length * width, width);
        };
        std::ranges::copy(state_, getPastState(0).begin());
        for (std::size_t tap = 0; tap * width < block.taps.size(); ++tap) {
            std::ranges::copy(getPastState(tap * block.dilation), &block.taps[tap * width]);
        }
        std::ranges::transform(state_, block.projection.apply(block.convolution.apply(block.taps)),
                               state_.begin(), std::plus{});
    }
    ++frameIndex_;
    return outputLayer_.apply(state_);
}

std::string_view getEmbeddedWeights(std::string_view name) {
    const auto files = getEmbeddedWeights();
    const auto file = std::ranges::find(files, name, &EmbeddedFile::path);
    if (file == files.end()) {
        throw Error("the analyser was built without {}", name);
    }
    return file->text;
}

}  // namespace orbitone
