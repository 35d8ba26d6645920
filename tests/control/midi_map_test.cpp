#include "control/midi/midi_map.hpp"

#include "control/session_fixture.hpp"

namespace orbitone {
namespace {

using Bytes = std::vector<std::uint8_t>;

class MidiMapTest : public SessionTest {
protected:
    /// Runs one tick, and returns its commands.
    std::vector<Command> sendMessages(const std::vector<Bytes>& packets) {
        std::vector<MidiMessage> messages;
        for (const Bytes& bytes : packets) {
            if (const auto message = decodeMidi(bytes)) messages.push_back(*message);
        }
        std::vector<Command> commands = map.translate(messages, captureState());
        dispatch(commands);
        tick();
        return commands;
    }
    [[nodiscard]] float getMacroValue() const {
        return scene.getLayer().getInstance().getBaseValues()["macro.value"];
    }

    MidiMap map{makeDefaultMappings()};
};

TEST_F(MidiMapTest, PickupIgnoresAControllerUntilItReachesTheValue) {
    sendMessages({{0xB0, 16, 5}, {0xB0, 16, 30}});
    EXPECT_EQ(getMacroValue(), 0.5F);
    EXPECT_NEAR(map.getPendingPickups().at("macro1.value"), 30 / 128.0, 0.01);
    sendMessages({{0xB0, 16, 64}});
    sendMessages({{0xB0, 16, 0}});
    EXPECT_EQ(getMacroValue(), 0);

    sendMessages({{0xC0, 1}});
    ASSERT_EQ(scene.getLayer().getPreset().name, "two");
    sendMessages({{0xB0, 16, 3}});
    EXPECT_EQ(getMacroValue(), 0.5F);
}

TEST_F(MidiMapTest, PickupEngagesWhenTheControllerCrossesTheValue) {
    sendMessages({{0xB0, 16, 0}});
    sendMessages({{0xB0, 16, 127}});
    EXPECT_EQ(getMacroValue(), 1);
}

TEST_F(MidiMapTest, EachEncoderModeIncrementsAndDecrements) {
    for (const auto& [mode, up, down] :
         {std::tuple<ControllerMode, std::uint8_t, std::uint8_t>{ControllerMode::Encoder1And127, 2, 126},
          {ControllerMode::Encoder65And63, 66, 62},
          {ControllerMode::Encoder1And65, 2, 66}}) {
        map = MidiMap({{.number = 9, .endpointName = "macro1.value", .mode = mode}});
        sendMessages(std::vector<Bytes>(10, {0xB3, 9, up}));
        EXPECT_NEAR(getMacroValue(), 0.5 + 20 / 127.0, 0.002);
        sendMessages(std::vector<Bytes>(10, {0xB3, 9, down}));
        EXPECT_NEAR(getMacroValue(), 0.5, 0.002);
    }
}

TEST_F(MidiMapTest, LearnReplacesAMappingAndDetectsAnEncoder) {
    map.startLearning("master");
    sendMessages({{0xB0, 123, 0}, {0xB0, 16, 127}});
    EXPECT_EQ(map.getLearnEndpoint(), "");
    sendMessages(std::vector<Bytes>(20, {0xB0, 16, 127}));
    EXPECT_EQ(
        map.getMappings().back(),
        (MidiMapping{
            .channel = 1, .number = 16, .endpointName = "master", .mode = ControllerMode::Encoder1And127}));
    EXPECT_NEAR(scene.getGlobalControls().masterLevel, 1 - 20 / 127.0, 0.01);
    EXPECT_EQ(getMacroValue(), 0.5F);
}

TEST_F(MidiMapTest, NotesSelectPresetsToggleSwitchesAndDropAttractorsByVelocity) {
    constexpr auto kNote = MidiMessage::Type::Note;
    map = MidiMap({{kNote, 0, 36, "preset:two"},
                   {kNote, 0, 37, "blackout"},
                   {kNote, 0, MidiMapping::kAnyNote, "attractor"}});
    EXPECT_EQ(std::get<PlayPreset>(sendMessages({{0x90, 36, 90}, {0x80, 36, 64}}).at(0)).name, "two");
    sendMessages({{0x90, 37, 90}, {0x90, 37, 0}});
    EXPECT_TRUE(scene.getGlobalControls().isBlackout);
    sendMessages({{0x90, 60, 32}, {0x90, 63, 127}});
    const std::vector<AddAttractor>& added = scene.getLayer().getControls().attractors;
    ASSERT_EQ(added.size(), 2U);
    EXPECT_NEAR(added[1].strength / added[0].strength, 4, 0.1);
    EXPECT_NE(added[0].position, added[1].position);
}

TEST_F(MidiMapTest, ArbitraryBytesLeaveEveryValueInRange) {
    EXPECT_TRUE(rc::check([&] {
        map.startLearning(getControlEndpoints()[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(
                                                                          0, getControlEndpoints().size()))]
                              .name);
        const auto packets = *rc::gen::container<std::vector<Bytes>>(
            rc::gen::oneOf(rc::gen::resize(4, rc::gen::arbitrary<Bytes>()),
                           rc::gen::apply(
                               [](int status, int number, std::uint8_t value) {
                                   return Bytes{std::uint8_t(status), std::uint8_t(number), value};
                               },
                               rc::gen::element(0x90, 0xB0, 0xE0), rc::gen::inRange(0, 4),
                               rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>()))));
        sendMessages(packets);
        for (const Parameter& parameter : getParameters()) {
            const float value = scene.getLayer().getInstance().getBaseValues()[parameter.id];
            if (parameter.descriptor.kind != ParameterKind::Text)
                RC_ASSERT(value >= parameter.descriptor.minimum && value <= parameter.descriptor.maximum);
        }
    }));
}

TEST_F(MidiMapTest, NoteOnAndOffWithinOneTickFireATrigger) {
    map = MidiMap({{MidiMessage::Type::Note, 0, 36, "shock.trigger"}});
    EXPECT_EQ(sendMessages({{0x90, 36, 127}, {0x80, 36, 0}}).size(), 2U);
    EXPECT_EQ(scene.getLayer().getInstance().getTriggerHistory("shock.trigger").count, 1U);
    EXPECT_EQ(getValue(0, "shock.trigger"), 0);
}

TEST_F(MidiMapTest, EncoderStepsAccumulateWhileTheyAreDeferred) {
    map = MidiMap({{.number = 9, .endpointName = "macro1.value", .mode = ControllerMode::Encoder1And127}});
    dispatch({PlayPreset{"two"}});
    sendMessages({{0xB0, 9, 10}});
    ASSERT_TRUE(dispatcher.hasDeferredCommands());
    sendMessages({{0xB0, 9, 10}});
    runUntilIdle();
    EXPECT_EQ(getValue(0, "macro.value"), 0.5F);
    EXPECT_NEAR(getValue(1, "macro.value"), 0.5 + 20 / 127.0, 0.002);
}

TEST_F(MidiMapTest, MappingsAreRemovedAndReplacedByValue) {
    const std::vector<MidiMapping> defaults = makeDefaultMappings();
    const MidiMapping replacement{.number = 17, .endpointName = "master"};
    map.removeMapping(defaults[0]);
    map.replaceMapping(defaults[0], {.endpointName = "blackout"});
    map.replaceMapping(defaults[1], replacement);
    EXPECT_THAT(map.getMappings(), testing::ElementsAre(replacement, defaults[2], defaults[3]));
}

}  // namespace
}  // namespace orbitone
