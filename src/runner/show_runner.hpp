#pragma once

#include <functional>

#include "audio/pipeline/analysis_pipeline.hpp"
#include "engine/engine.hpp"

namespace orbitone {

/// Connects the analysis pipeline to the engine, for live mode, `render` and `bench`. GL thread only.
class ShowRunner {
public:
    using TickObserver = std::function<void(const TickInput&, TrailMode)>;

    ShowRunner(const EngineSettings& settings, const std::vector<PresetPtr>& setList);

    /// `observer` is called after each subsequent tick.
    void setTickObserver(TickObserver observer) { observer_ = std::move(observer); }

    /// Runs one engine tick, and applies the scene's `audio.*` parameters to the analysis.
    void tick(const TickInput& input, TrailMode trailMode = TrailMode::Draw);
    /// Analyses one tick of `source`, or silence after its end, and runs that tick.
    void tickFromSource(AudioSource& source, TrailMode trailMode = TrailMode::Draw);

    /// See Engine::render.
    const gl::RenderTarget& render(Seconds time, TrailMode trailMode = TrailMode::Draw);
    void resize(Size outputSize);
    /// See Engine::restore.
    void restore(const EngineSnapshot& snapshot,
                 const std::function<std::optional<SnapshotStrip>()>& readStrip);
    /// Takes effect at the next tick.
    void setQualityScale(QualityScale qualityScale) { engine_.setQualityScale(qualityScale_ = qualityScale); }

    [[nodiscard]] auto& getEngine(this auto& self) { return self.engine_; }
    [[nodiscard]] auto& getAnalysis(this auto& self) { return self.analysis_; }
    [[nodiscard]] const SceneState& getSceneState() const { return engine_.getScene(); }
    [[nodiscard]] std::int64_t getTickCount() const { return tickCount_; }
    [[nodiscard]] int getParticleCount() const { return engine_.getSettings().particleCount; }
    [[nodiscard]] std::uint32_t getSeed() const { return engine_.getSettings().seed; }
    [[nodiscard]] QualityScale getQualityScale() const { return qualityScale_; }
    /// The scene time of the last rendered frame.
    [[nodiscard]] Seconds getLastRenderTime() const { return lastRenderTime_; }
    [[nodiscard]] Size getSize() const { return engine_.getSize(); }

private:
    Engine engine_;
    AnalysisPipeline analysis_;
    TickObserver observer_;
    QualityScale qualityScale_;
    Seconds lastRenderTime_{};
    std::int64_t tickCount_ = 0;
};

}  // namespace orbitone
