#pragma once

#include <cstddef>
#include <istream>
#include <span>
#include <string_view>
#include <vector>

namespace orbitone {

/// A causal, dilated convolutional network from scripts/train, evaluated one frame at a time. It has no
/// recurrence, so its receptive field is a few seconds. Not thread-safe.
class TemporalConvNet {
public:
    /// Parses `weights` as scripts/train/train.py writes them. Throws Error if the dimensions do not match.
    TemporalConvNet(std::string_view weights, std::size_t inputCount, std::size_t outputCount);

    /// Returns the logits for the next frame, valid until the next call.
    std::span<const float> run(std::span<const float> features);

private:
    class DenseLayer {
    public:
        DenseLayer() = default;
        DenseLayer(std::istream& text, bool hasRelu);
        std::span<const float> apply(std::span<const float> input);
        [[nodiscard]] std::size_t getInputCount() const { return inputCount_; }
        [[nodiscard]] std::size_t getOutputCount() const { return output_.size(); }

    private:
        std::size_t inputCount_ = 0;
        bool hasRelu_ = false;
        std::vector<float> weights_;  // the biases, then a row for each input
        std::vector<float> output_;
    };

    struct ResidualBlock {
        DenseLayer convolution;
        DenseLayer projection;
        std::size_t dilation = 0;
        std::vector<float> history;  // a ring buffer of states
        std::vector<float> taps;
    };

    DenseLayer inputLayer_;
    std::vector<ResidualBlock> blocks_;
    DenseLayer outputLayer_;
    std::vector<float> state_;
    std::size_t frameIndex_ = 0;
};

/// The contents of the embedded file `name` from src/audio/analysis/weights.
std::string_view getEmbeddedWeights(std::string_view name);

}  // namespace orbitone
