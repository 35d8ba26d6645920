#include <random>

#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

float computeMean(const std::vector<glm::vec4>& states, const std::function<float(glm::vec3)>& measure) {
    double sum = 0;
    for (const glm::vec4& state : states) sum += measure(state);
    return static_cast<float>(sum / static_cast<double>(states.size()));
}

float computeLength(glm::vec3 vector) { return glm::length(vector); }

TEST(Simulation, AgreesWithADoublePrecisionReference) {
    EngineFixture fixture(
        "emit.life_max=0 emit.from=box emit.size=0.9 emit.outward=3 motion.drag=2 walls.size=1 "
        "walls.bounce=0.8 "
        "attractor1.strength=1.5 attractor1.x=0.3 attractor1.softening=0.3 attractor1.swirl=0.5");
    const std::vector<glm::vec4> initialPositions = fixture.readPositions();
    const std::vector<glm::vec4> initialVelocities = fixture.readVelocities();
    constexpr int kTickCount = 30;
    const std::vector<glm::vec4> actual = fixture.runTicks(kTickCount).readPositions();
    int bounceCount = 0;
    for (std::size_t index = 0; index < initialPositions.size(); ++index) {
        glm::dvec3 position(initialPositions[index]);
        glm::dvec3 velocity(initialVelocities[index]);
        for (int tick = 0; tick < kTickCount; ++tick) {
            const glm::dvec3 offset = glm::dvec3(0.3, 0, 0) - position;
            const glm::dvec3 force = 1.5 * (offset + 0.5 * glm::cross(offset, {0, 0, 1})) /
                                     std::pow(glm::dot(offset, offset) + 0.09, 1.5);
            velocity = velocity * std::exp(-2 * kTickSeconds) + force * kTickSeconds;
            position += velocity * kTickSeconds;
            for (int axis = 0; axis < 3; ++axis) {
                if (std::abs(position[axis]) <= 1) continue;
                position[axis] = std::copysign(2.0, position[axis]) - position[axis];
                velocity[axis] *= -0.8;
                ++bounceCount;
            }
        }
        ASSERT_LT(glm::distance(position, glm::dvec3(actual[index])), 1e-4) << index;
    }
    EXPECT_GT(bounceCount, 100);
}

TEST(Simulation, AttractionIsInverseSquareAndRepelInvertsIt) {
    EngineFixture fixture("emit.life_max=0 attractor1.strength=3 attractor1.softening=0.001", 2);
    fixture.writePositions({{1, 0, 0, 0}, {2, 0, 0, 0}});
    const std::vector<glm::vec4> forces = fixture.runTicks(1).readAccelerations();
    EXPECT_NEAR(forces[0].x, -3, 1e-3);
    EXPECT_NEAR(forces[0].x / forces[1].x, 4, 1e-3);
    fixture.tick({.events = {SceneAction::ToggleRepel}});
    EXPECT_GT(fixture.readAccelerations()[0].x, 0);
}

TEST(Simulation, StateStaysInBoundsAndFiniteForRandomParameters) {
    EngineFixture fixture({makePresetWith("morph.time=0")},
                          {.particleCount = 256, .size = {16, 16}, .acceptsEdits = true});
    std::mt19937 random(1);
    for (int trial = 0; trial < 300; ++trial) {
        TickInput input{makeBeatSignals(trial)};
        for (const Parameter& entry : getParameters()) {
            const ParameterDescriptor& descriptor = entry.descriptor;
            const float randomValue =
                std::uniform_real_distribution(descriptor.minimum, descriptor.maximum)(random);
            const std::array choices{descriptor.minimum, descriptor.maximum, descriptor.defaultValue,
                                     randomValue, randomValue};
            if (entry.name != "walls.follow")
                input.events.emplace_back(SetParameter{entry.id, choices[random() % 5]});
        }
        fixture.tick(input, TrailMode::Skip);
        for (int tick = 0; tick < 3; ++tick) fixture.tick({makeBeatSignals(tick)}, TrailMode::Skip);

        const ParameterValues& values = fixture.engine.getScene().getLayer().getInstance().getValues();
        const bool isBox = values.getChoice<BoundsShape>() == BoundsShape::Box;
        const glm::vec3 halfExtents =
            1.0001F * values["walls.size"] *
            (isBox ? glm::vec3(values["walls.width"], 1, values["walls.depth"]) : glm::vec3(1));
        for (const glm::vec3 position : fixture.readPositions())
            ASSERT_TRUE(glm::all(glm::lessThanEqual(glm::abs(position), halfExtents))) << "trial " << trial;
        for (const auto& states :
             {fixture.readPositions(), fixture.readVelocities(), fixture.readAccelerations()}) {
            ASSERT_TRUE(std::ranges::all_of(
                states, [](glm::vec4 state) { return std::isfinite(state.x + state.y + state.z + state.w); }))
                << "trial " << trial;
        }
    }
}

TEST(Simulation, CurlNoiseIsDivergenceFree) {
    EngineFixture fixture("emit.life_max=0 motion.drag=1000 curl.strength=1 curl.size=2", 4);
    constexpr float kEpsilon = 1e-3F;
    fixture.writePositions({{0.3, 0.2, 0.1, 0},
                            {0.3 + kEpsilon, 0.2, 0.1, 0},
                            {0.3, 0.2 + kEpsilon, 0.1, 0},
                            {0.3, 0.2, 0.1 + kEpsilon, 0}});
    const std::vector<glm::vec4> velocities = fixture.runTicks(1).readVelocities();
    const glm::vec3 derivatives =
        (glm::vec3(velocities[1].x, velocities[2].y, velocities[3].z) - glm::vec3(velocities[0])) / kEpsilon;
    EXPECT_GT(glm::length(derivatives), 0.2);
    EXPECT_NEAR(derivatives.x + derivatives.y + derivatives.z, 0, 0.02);
}

TEST(Simulation, StrangeAttractorsNeitherCollapseNorDiverge) {
    EngineFixture fixture({makePresetWith("emit.life_max=0 motion.drag=300 emit.size=0.3 motion.speed=2")},
                          {.particleCount = 1024, .size = {16, 16}, .acceptsEdits = true});
    for (int kind = 1; kind < std::ssize(getParameter("flow.kind").choices); ++kind) {
        fixture.tick({.events = {SetParameter{"flow.kind", static_cast<float>(kind)}, SceneAction::Reset}});
        EXPECT_THAT(computeMean(fixture.runTicks(300).readPositions(), computeLength),
                    testing::AllOf(testing::Gt(0.2), testing::Lt(1.2)))
            << kind;
        EXPECT_GT(computeMean(fixture.readVelocities(), computeLength), 0.1) << kind;
    }
}

TEST(Simulation, ParticlesConvergeToAShapeAndAShockDisplacesThem) {
    EngineFixture fixture(
        "emit.life_max=0 shape.kind=sphere shape.size=0.7 shape.pull=100 motion.drag=20 shock.strength=100 "
        "route1.from=kick route1.to=shock.trigger route1.amount=1");
    for (const glm::vec3 position : fixture.runTicks(120).readPositions())
        ASSERT_NEAR(glm::length(position), 0.7, 0.01);
    fixture.tick({makeSignals(Signal::Kick, 1)});
    EXPECT_NEAR(computeMean(fixture.runTicks(5).readPositions(), computeLength), 0.7, 0.01)
        << "before the wavefront arrives";
    EXPECT_GT(computeMean(fixture.runTicks(15).readPositions(), computeLength), 0.8);
}

TEST(Simulation, ChladniForceConvergesToNodalLines) {
    EngineFixture fixture(
        "emit.life_max=0 emit.from=box motion.drag=20 chladni.strength=200 chladni.n=1 chladni.m=3");
    const auto computeDisplacement = [](glm::vec3 position) {
        position *= std::numbers::pi_v<float>;
        return std::abs(std::cos(position.x) * std::cos(3 * position.y) +
                        std::cos(3 * position.x) * std::cos(position.y));
    };
    EXPECT_GT(computeMean(fixture.readPositions(), computeDisplacement), 0.4);
    EXPECT_LT(computeMean(fixture.runTicks(120).readPositions(), computeDisplacement), 0.03);
}

TEST(Simulation, PointerAttractsOnlyWhilePressed) {
    EngineFixture fixture("emit.life_max=0 emit.size=0.3");
    const auto getX = [](glm::vec3 position) { return position.x; };
    fixture.tick({.events = {MovePointer{{0.3, 0}, false}}});
    EXPECT_NEAR(computeMean(fixture.runTicks(60).readPositions(), getX), 0, 0.03);
    fixture.tick({.events = {MovePointer{{0.3, 0}, true}}});
    EXPECT_NEAR(computeMean(fixture.runTicks(120).readPositions(), getX), 0.57, 0.1);
}

TEST(Simulation, PresetTransitionKeepsPositionsContinuous) {
    const std::string gathering = "emit.life_max=0 emit.from=shape shape.pull=40 shape.kind=";
    EngineFixture fixture(
        {makePresetWith(gathering + "sphere"), makePresetWith(gathering + "plane shape.thickness=0")},
        {.particleCount = 1024, .size = {16, 16}});
    for (int tick = 0; tick < 240; ++tick) {
        const std::vector<glm::vec4> before = fixture.readPositions();
        fixture.tick({.events = std::vector<SceneEvent>(tick == 0 ? 1 : 0, SceneAction::NextPreset)});
        const std::vector<glm::vec4> after = fixture.readPositions();
        for (std::size_t index = 0; index < after.size(); ++index)
            ASSERT_LT(glm::distance(before[index], after[index]), 0.15);
    }
    EXPECT_LT(computeMean(fixture.readPositions(), [](glm::vec3 position) { return std::abs(position.y); }),
              0.01);
}

TEST(Simulation, ExcessiveParticleCountIsRejected) {
    EXPECT_THAT(captureInputError([] { EngineFixture("", 2'000'000'000); }), testing::HasSubstr("at most"));
}

}  // namespace
}  // namespace orbitone
