#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

int countAlive(const EngineFixture& fixture) {
    return static_cast<int>(std::ranges::count_if(
        fixture.readPositions(), [](glm::vec4 state) { return state.w >= 0 && state.w < 1; }));
}

TEST(Emitters, AliveCountIsRateTimesLifetime) {
    EngineFixture fixture("emit.timing=rate emit.rate=300 emit.life_min=1 emit.life_max=3");
    EXPECT_EQ(countAlive(fixture), 0);
    EXPECT_NEAR(countAlive(fixture.runTicks(30)), 150, 1);
    EXPECT_NEAR(countAlive(fixture.runTicks(600)), 300 * 2, 25);
}

TEST(Emitters, OneShotEndsAndLoopRepeats) {
    const std::string source =
        "emit.timing=rate emit.rate=600 emit.life_min=0.5 emit.life_max=0.5 emit.duration=0.25 ";
    EngineFixture once(source + "emit.loop=false");
    EXPECT_NEAR(countAlive(once.runTicks(25)), 150, 1);
    EXPECT_EQ(countAlive(once.runTicks(75)), 0);
    EngineFixture looping(source + "emit.rest=1");
    EXPECT_EQ(countAlive(looping.runTicks(70)), 0);
    EXPECT_NEAR(countAlive(looping.runTicks(30)), 150, 1);
}

TEST(Emitters, TriggeredBurstSpawnsAfterItsDelay) {
    EngineFixture fixture(
        "emit.timing=rate emit.rate=0 emit.delay_min=0.2 emit.delay_max=0.4 route1.from=kick "
        "route1.to=emit.burst "
        "route1.amount=0.25");
    fixture.tick({makeSignals(Signal::Kick, 1)});
    EXPECT_EQ(countAlive(fixture.runTicks(10)), 0);
    EXPECT_EQ(countAlive(fixture.runTicks(20)), 256);
}

TEST(Emitters, SpawnStatesSpanTheirRanges) {
    const EngineFixture fixture(
        "emit.from=ring emit.size=0.5 emit.y_min=1 emit.y_max=2 emit.speed_min=2 emit.speed_max=3 "
        "emit.cone_min=10 "
        "emit.cone_max=30");
    const auto expectRange = [](const std::vector<glm::vec4>& states, auto measure, float minimum,
                                float maximum) {
        const auto [low, high] = std::ranges::minmax(states, {}, measure);
        EXPECT_NEAR(measure(low), minimum, 0.01 * maximum);
        EXPECT_NEAR(measure(high), maximum, 0.01 * maximum);
    };
    expectRange(
        fixture.readPositions(), [](glm::vec3 position) { return std::hypot(position.x, position.z); }, 0.5,
        0.5);
    expectRange(fixture.readPositions(), [](glm::vec3 position) { return position.y; }, 1, 2);
    expectRange(fixture.readVelocities(), [](glm::vec3 velocity) { return glm::length(velocity); }, 2, 3);
    expectRange(
        fixture.readVelocities(),
        [](glm::vec3 velocity) { return glm::degrees(std::acos(glm::normalize(velocity).y)); }, 10, 30);
}

}  // namespace
}  // namespace orbitone
