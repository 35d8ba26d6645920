#include "live/take_recorder.hpp"

#include "core/log.hpp"

namespace orbitone {
namespace {

TakeHeader withSetList(TakeHeader header, const PresetFilter& filter) {
    header.setList = filter.getInitialSetList();
    return header;
}

}  // namespace

TakeRecorder::ActiveTake::ActiveTake(const TakeHandle& openTake, const SceneState& scene, TakeHeader header)
    : take(openTake), filter(scene), writer(openTake, withSetList(std::move(header), filter)) {}

void TakeRecorder::ActiveTake::transferStrips(bool shouldWait) {
    try {
        if (readback && readback->isStripReady()) writer.addStrip(readback->readStrip());
        while (shouldWait && readback && !readback->isFinished()) writer.addStrip(readback->readStrip());
    } catch (const Error& error) {
        writer.fail(error.what());
    }
    if (readback && (readback->isFinished() || take->hasFailed)) readback.reset();
    if (isStopped && !readback) writer.close();
}

TakeRecorder::TakeRecorder(ShowRunner& runner)
    : runner_(runner), initialState_(InitialState{runner.getSceneState(), runner.getParticleCount()}) {
    runner.setTickObserver([this](const TickInput& input, TrailMode trails) { addTick(input, trails); });
}

TakeRecorder::TakeHandle TakeRecorder::startTake(const std::filesystem::path& path, const TakeStart& start) {
    Engine& engine = runner_.getEngine();
    const SceneState& scene = initialState_ ? initialState_->scene : engine.getScene();
    TakeHeader header{
        .seed = runner_.getSeed(),
        .particleCount = initialState_ ? initialState_->particleCount : runner_.getParticleCount(),
        .size = runner_.getSize(),
        .renderer = std::string(engine.getRendererName()),
        .growsParticles = engine.getSettings().growsParticles,
        .overridesFirstPresetParticleCount = scene.getLayer().getFirstPresetParticleCount().has_value(),
        .shaderVariants = engine.getShaderVariants()};
    if (!initialState_) header.snapshot = std::make_shared<EngineSnapshot>(engine.getSnapshot());
    ActiveTake& activeTake =
        activeTakes_.emplace_back(std::make_shared<TakeSession>(path, start), scene, std::move(header));
    logMessage("saving a take to {}", path.string());
    if (initialState_) {
        for (const TakeTick& tick : initialState_->ticks) addTick(activeTake, tick);
        return activeTake.take;
    }
    try {
        activeTake.readback = engine.copySnapshotPlanes();
        isAfterSnapshot_ = true;
    } catch (const Error& error) {
        activeTake.writer.fail(error.what());  // the accompanying recording continues
    }
    return activeTake.take;
}

void TakeRecorder::stopTake(const TakeHandle& take, Seconds time) {
    const auto activeTake = std::ranges::find(activeTakes_, take, &ActiveTake::take);
    if (activeTake == activeTakes_.end() || !activeTake->isActive()) return;
    activeTake->isStopped = true;
    activeTake->writer.stop(time);
}

void TakeRecorder::addTick(const TickInput& input, TrailMode trails) {
    const TakeTick tick{input, trails == TrailMode::Skip, std::exchange(isAfterSnapshot_, false)};
    if (initialState_) initialState_->ticks.push_back(tick);
    for (ActiveTake& activeTake : activeTakes_) {
        if (activeTake.isActive()) addTick(activeTake, tick);
    }
}

void TakeRecorder::addTick(ActiveTake& activeTake, TakeTick tick) const {
    activeTake.filter.filterEvents(tick.input.events, runner_.getSceneState());
    activeTake.ticks.push_back(std::move(tick));
}

void TakeRecorder::addAudio(const AudioBlock& audio, Seconds time) {
    for (const ActiveTake& activeTake : activeTakes_) {
        if (activeTake.isActive())
            activeTake.take->audioQueue.push(audio.samples, audio.format,
                                             time - activeTake.take->start.wallTime);
    }
}

void TakeRecorder::addFrame(Seconds time) {
    initialState_.reset();
    const TakeCheckpoint checkpoint = makeTakeCheckpoint(runner_.getSceneState());
    activeTakes_.remove_if([&](ActiveTake& activeTake) {
        if (activeTake.isActive()) {
            activeTake.writer.addStep({time, runner_.getLastRenderTime(), runner_.getSize(),
                                       runner_.getQualityScale().simulatedFraction,
                                       std::exchange(activeTake.ticks, {}), checkpoint});
        }
        activeTake.transferStrips(false);
        const bool isFinished = activeTake.writer.isFinished();
        hasFailed_ = hasFailed_ || activeTake.take->hasFailed;
        return isFinished;
    });
    try {
        if (canReserve_) runner_.getEngine().updateSnapshotAllocation();
    } catch (const Error&) {
        canReserve_ = false;  // a take then allocates when it starts, and reports a failure
    }
}

void TakeRecorder::finish(Seconds time) {
    while (!activeTakes_.empty()) {
        const TakeHandle take = activeTakes_.front().take;
        stopTake(take, time);
        activeTakes_.front().transferStrips(true);
        activeTakes_.pop_front();
        hasFailed_ = hasFailed_ || take->hasFailed;
    }
}

}  // namespace orbitone
