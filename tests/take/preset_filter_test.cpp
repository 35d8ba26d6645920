
#include "take/preset_filter.hpp"
#include "support/presets.hpp"
#include "take/take_fixture.hpp"

namespace orbitone {
namespace {

/// Records a scene from a snapshot, as a live take does.
struct SceneRecorder {
    explicit SceneRecorder(const SceneState& scene)
        : filter(scene), header(makeHeader(filter.getInitialSetList())) {
        header.snapshot = std::make_shared<EngineSnapshot>(EngineSnapshot{scene, {.tickCount = 1}});
    }

    void addTick(TickInput input, const SceneState& scene) {
        filter.filterEvents(input.events, scene);
        steps.push_back(makeStep(1));
        steps.back().ticks[0].input = std::move(input);
    }

    PresetFilter filter;
    TakeHeader header;
    std::vector<TakeStep> steps;
};

/// An event without effect if there is no such step.
SceneEvent makeHistoryEvent(const LayerState& layer, HistoryDirection direction) {
    const std::optional<RestoreEntry> event = layer.makeHistoryEvent(layer.getSelectedIndex(), direction);
    return event ? SceneEvent(*event) : SceneEvent(HoldUndoStep{});
}

/// Everything that a tick's image depends on, as numbers.
std::vector<float> listVisibleState(const LayerState& layer) {
    std::vector<float> state{static_cast<float>(layer.getPresetIndex())};
    for (const TransitionSlot& slot : layer.getTransition().getSlots()) {
        state.push_back(slot.getWeight());
        state.push_back(static_cast<float>(slot.instance.getTriggerHistory("camera.cut").count));
        for (const Parameter& parameter : getParameters())
            state.push_back(slot.instance.getValues()[parameter.id]);
    }
    return state;
}

TEST_F(TakeTest, SnapshotReplaysUndoRedoAndEditsOfCuedPresetsExactly) {
    const std::string route = "route1.from=lfo1 route1.to=camera.roll route1.amount=20 morph.time=0.1 ";
    const std::vector<PresetPtr> presets{makePresetWith(route + "morph.wait=beat"),
                                         makePresetWith(route + "curl.strength=1"),
                                         makePresetWith(route + "morph.wait=beat camera.cut=1")};
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        SceneState live(presets, makeHeader({}).seed);
        const LayerState& layer = live.getLayer();
        std::optional<SceneRecorder> recorder;
        std::vector<std::vector<float>> expected;
        for (std::uint32_t tick = 0; tick < 300; ++tick) {
            if (tick == 100) recorder.emplace(live);
            const std::uint32_t random = hash(seed, tick);
            const std::array<SceneEvent, 12> events{
                SceneAction::NextPreset,
                SceneAction::Mutate,
                SceneAction::Mutate,
                SceneAction::Undo,
                makeHistoryEvent(layer, HistoryDirection::Undo),
                makeHistoryEvent(layer, HistoryDirection::Undo),
                makeHistoryEvent(layer, HistoryDirection::Redo),
                SetParameter{"motion.drag", static_cast<float>(tick)},
                SetParameter{"morph.wait", static_cast<float>(tick % 2)},
                SetParameter{"camera.cut", static_cast<float>(tick % 2)},
                MoveCamera{3, 1, 1.01F},
                ReplacePreset{layer.getSelectedIndex(), presets[tick % 3]}};
            const TickInput input{makeBeatSignals(static_cast<int>(tick)), {events[random % events.size()]}};
            live.tick(input);
            if (!recorder) continue;
            recorder->addTick(input, live);
            expected.push_back(listVisibleState(layer));
        }
        writeTake(encodeTake(recorder->header, recorder->steps));
        SceneState replay = TakeReader(path, {}).getHeader().snapshot->scene;
        std::size_t index = 0;
        for (const TakeStep& step : readSteps()) {
            replay.tick(step.ticks.at(0).input);
            ASSERT_TRUE(listVisibleState(replay.getLayer()) == expected.at(index))
                << "seed " << seed << ", tick " << index;
            ++index;
        }
        EXPECT_EQ(index, expected.size());
    }
}

TEST_F(TakeTest, PlaceholderFollowsTheQuantizationThatAnUndoRestores) {
    SceneState live({makePlainPreset(), makePresetWith("morph.wait=bar")}, 1);
    live.tick({.events = {SelectPreset{1}, SceneAction::Mutate, SetParameter{"morph.wait", 1}}});
    SceneRecorder recorder(live);
    for (int tick = 1; tick < 60; ++tick) {
        TickInput input{makeBeatSignals(tick)};
        if (tick == 1) input.events = {SceneAction::Undo};
        live.tick(input);
        recorder.addTick(input, live);
    }
    writeTake(encodeTake(recorder.header, recorder.steps));
    SceneState replay = TakeReader(path, {}).getHeader().snapshot->scene;
    for (const TakeStep& step : readSteps()) replay.tick(step.ticks.at(0).input);
    EXPECT_EQ(live.getLayer().getPresetIndex(), 0U);
    EXPECT_EQ(replay.getLayer().getPresetIndex(), 0U);
}

TEST_F(TakeTest, StoresNeitherTheUndoHistoryNorACuedPreset) {
    SceneState live({makeImagePreset(), makeImagePreset("morph.wait = 'bar'")}, 1);
    live.tick({.events = {SceneAction::Mutate, ReplacePreset{0, makePlainPreset()}}});
    while (live.getLayer().getTransition().getSlots().size() > 1) live.tick({});
    SceneRecorder recorder(live);
    const auto runTick = [&](const SceneEvent& event) {
        live.tick({.events = {event}});
        recorder.addTick({.events = {event}}, live);
        return encodeTake(recorder.header, recorder.steps);
    };
    runTick(SelectPreset{1});
    runTick(SceneAction::Mutate);
    EXPECT_FALSE(runTick(makeHistoryEvent(live.getLayer(), HistoryDirection::Undo)).contains("logo"));
    runTick(SelectPreset{0});
    EXPECT_TRUE(runTick(makeHistoryEvent(live.getLayer(), HistoryDirection::Undo)).contains("logo"));
}

}  // namespace
}  // namespace orbitone
