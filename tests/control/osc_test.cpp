#include "control/osc/osc_listener.hpp"
#include "control/osc_encoding.hpp"
#include "control/remote_control.hpp"
#include "control/session_fixture.hpp"
#include "core/error.hpp"
#include "core/format.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using OscTest = SessionTest;

TEST_F(OscTest, AddressesEveryParameterExceptFilesAndTheFlashLimiter) {
    for (const Parameter& parameter : getParameters()) {
        std::string address = "/orbitone/" + parameter.name;
        std::ranges::replace(address, '.', '/');
        const std::string bytes = parameter.descriptor.kind == ParameterKind::Text
                                      ? encodeMessage(address.c_str(), "s", "x")
                                      : encodeMessage(address.c_str(), "i", 1);
        if (parameter.descriptor.isFile || parameter.name == "safety.flash_limit") {
            EXPECT_THROW(parseCommands(bytes), InputError) << parameter.name;
        } else if (parameter.descriptor.kind == ParameterKind::Text) {
            EXPECT_EQ(std::get<EditPreset>(parseCommands(bytes).at(0)).assignments.at(0),
                      parameter.name + "=x");
        } else {
            EXPECT_EQ(std::get<SetParameter>(std::get<SceneEvent>(parseCommands(bytes).at(0))).id,
                      parameter.id);
        }
    }
}

TEST_F(OscTest, NestedBundlesCarryActionsChoicesAndAllNumericTypes) {
    dispatch(parseCommands(
        encodeBundle({encodeMessage("/orbitone/blackout", "T"), encodeMessage("/orbitone/next", "f", 0.0),
                      encodeBundle({encodeMessage("/orbitone/Render/Exposure", "d", 2.5),
                                    encodeMessage("/orbitone/emit/from", "s", "BOX")})})));
    runUntilIdle();
    EXPECT_TRUE(scene.getGlobalControls().isBlackout);
    EXPECT_EQ(scene.getLayer().getPreset().name, "one");
    EXPECT_EQ(scene.getLayer().getInstance().getBaseValues()["render.exposure"], 2.5F);
    EXPECT_EQ(scene.getLayer().getInstance().getBaseValues().getChoice<EmitterShape>(), EmitterShape::Box);
    dispatch(parseCommands(encodeMessage("/orbitone/preset", "i", 2)));
    runUntilIdle();
    EXPECT_EQ(scene.getLayer().getPreset().name, "two");
}

TEST_F(OscTest, ReportsWhyAMessageIsInvalid) {
    std::string nested = encodeMessage("/orbitone/next");
    for (int depth = 0; depth <= kMaxOscBundleDepth; ++depth) nested = encodeBundle({nested});
    for (const auto& [bytes, reason] :
         {std::pair{nested, "nested"},
          {encodeMessage("/orbitone/master", "f", std::nan("")), "not finite"},
          {encodeMessage("/orbitone/master", "s", "up"), "must be a number"},
          {encodeMessage("/other"), "start with"},
          {encodeMessage("/orbitone/master", "f", 1.0).substr(0, 24), "malformed"}}) {
        EXPECT_THAT([&bytes = bytes] { parseCommands(bytes); }, ThrowsMessage<InputError>(HasSubstr(reason)));
    }
}

TEST_F(OscTest, RandomAndMutatedPacketsAreAcceptedOrRejected) {
    const std::string valid =
        encodeBundle({encodeMessage("/orbitone/attractor", "fih", 0.5, 0, std::int64_t{1}),
                      encodeBundle({encodeMessage("/orbitone/route1", "ssd", "bass", "motion.speed", 1.0)}),
                      encodeMessage("/orbitone/emit/from", "sNT", "box")});
    ASSERT_EQ(parseCommands(valid).size(), 3U);
    int rejectedCount = 0;
    int acceptedCount = 0;
    EXPECT_TRUE(rc::check([&] {
        for (int round = 0; round < 20; ++round) try {
                dispatch(parseCommands(round == 0 ? *rc::gen::arbitrary<std::string>() : mutateBytes(valid)));
                runUntilIdle();
                ++acceptedCount;
                for (const AddAttractor& added : scene.getLayer().getControls().attractors)
                    RC_ASSERT(std::isfinite(added.strength + added.position.x));
            } catch (const InputError&) {
                ++rejectedCount;
            }
    }));
    EXPECT_GT(rejectedCount, 0);
    EXPECT_GT(acceptedCount, 0);
}

TEST_F(OscTest, ABundleOfAllRoutesAppliesAtomically) {
    std::vector<std::string> messages{encodeMessage("/orbitone/route1/from", "s", "mid"),
                                      encodeMessage("/orbitone/route1/to", "s", "post.toe")};
    for (int number = 2; number <= kRouteCount; ++number)
        messages.push_back(
            encodeMessage(formatText("/orbitone/route{}", number).c_str(), "ssf", "bass", "post.bloom", 0.5));
    dispatch(parseCommands(encodeBundle(messages)));
    while (scene.getLayer().getPreset().routes.empty() && editor.isBusy()) tick();
    EXPECT_EQ(scene.getLayer().getPreset().routes.size(), std::size_t{kRouteCount});
}

TEST_F(OscTest, ABundleEditsThePresetThatItLoads) {
    OscListener listener({});
    UdpSocket sender(listener.getStatus().address, UdpSocket::Role::Send);
    sender.send(encodeBundle({encodeMessage("/orbitone/render/exposure", "f", 2.0),
                              encodeMessage("/orbitone/preset", "s", "galaxy"),
                              encodeMessage("/orbitone/render/exposure", "f", 3.0),
                              encodeMessage("/orbitone/macro1/name", "s", "Spin")}));
    while (listener.getStatus().acceptedCount == 0) sleepFor(1ms);
    dispatch(listener.drainCommands());
    runUntilIdle();
    ASSERT_EQ(scene.getLayer().getEntries().size(), 3U);
    EXPECT_EQ(getValue(0, "render.exposure"), 2);
    EXPECT_EQ(getValue(2, "render.exposure"), 3);
    EXPECT_EQ(scene.getLayer().getEntries()[0].getPreset(), setList[0]);
    EXPECT_EQ(scene.getLayer().getEntries()[2].getPreset()->macroNames[0], "Spin");
}

TEST_F(OscTest, ListeningOnAPortInUseFails) {
    const UdpSocket first({}, UdpSocket::Role::Listen);
    EXPECT_THAT([&] { const OscListener second(first.getLocalAddress()); },
                ThrowsMessage<InputError>(HasSubstr("in use")));
}

TEST_F(OscTest, SendsTheSignals) {
    // The MIDI port scan must not reach the user's JACK server.
    setenv("JACK_DEFAULT_SERVER", "orbitone-osc-test", 1);
    UdpSocket receiver({}, UdpSocket::Role::Listen);
    RemoteControl remote({.midi = "none", .oscOut = receiver.getLocalAddress()}, settings);
    StateSnapshot state;
    remote.captureState(state);
    EXPECT_FALSE(state.osc);
    Signals signals;
    signals[Signal::Bass] = 0.25;
    remote.sendSignals(signals);
    const std::vector<OscMessage> messages = decodeOsc(receiver.receive(Seconds(60)).value());
    EXPECT_EQ(messages.at(1).address, "/orbitone/signal/bass");
    EXPECT_EQ(std::get<float>(messages.at(1).arguments.at(0)), 0.25F);
    EXPECT_EQ(messages.back().arguments.size(), kBandCount);
}

}  // namespace
}  // namespace orbitone
