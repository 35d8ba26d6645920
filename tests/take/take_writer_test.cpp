
#include "take/take_writer.hpp"
#include "take/take_fixture.hpp"

namespace orbitone {
namespace {

TEST_F(TakeTest, WriterStoresAudioLosslessly) {
    std::vector<float> audio(8000);
    for (std::size_t offset = 0; offset < audio.size(); ++offset)
        audio[offset] = toUnitFloat(hash(offset)) * 3 - 1.5F;
    const auto take = std::make_shared<TakeSession>(path, kStart);
    {
        TakeWriter writer(take, makeHeader({makePlainPreset()}));
        take->audioQueue.push(audio, kStart.audioFormat, 0.5s);
        writer.addStep(makeStep(0.75));
        writer.stop(1s);
    }
    EXPECT_FALSE(take->hasFailed);
    EXPECT_EQ(summarizeTake(path, {}).duration, 0.5s);
    EXPECT_EQ(readSteps().size(), 1U);
    TakeAudioSource saved(path, kStart.audioFormat);
    EXPECT_TRUE(readSeconds(saved, 1) == audio);
}

}  // namespace
}  // namespace orbitone
