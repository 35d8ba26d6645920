#include "runner/show_runner.hpp"

namespace orbitone {

ShowRunner::ShowRunner(const EngineSettings& settings, const std::vector<PresetPtr>& setList)
    : engine_(settings, setList), analysis_(getSceneState().getAnalysisSettings()) {}

void ShowRunner::tick(const TickInput& input, TrailMode trailMode) {
    analysis_.configure(getSceneState().getAnalysisSettings());
    engine_.accumulateTrails();
    engine_.tick(input, trailMode);
    ++tickCount_;
    if (observer_) observer_(input, trailMode);
}

void ShowRunner::tickFromSource(AudioSource& source, TrailMode trailMode) {
    tick({.signals = analysis_.tickFrom(source)}, trailMode);
}

const gl::RenderTarget& ShowRunner::render(Seconds time, TrailMode trailMode) {
    lastRenderTime_ = time;
    return engine_.render(time, trailMode);
}

void ShowRunner::resize(Size outputSize) {
    if (outputSize != engine_.getSize()) engine_.resize(outputSize);
}

void ShowRunner::restore(const EngineSnapshot& snapshot,
                         const std::function<std::optional<SnapshotStrip>()>& readStrip) {
    engine_.restore(snapshot, readStrip);
    tickCount_ = snapshot.engine.tickCount;
}

}  // namespace orbitone
