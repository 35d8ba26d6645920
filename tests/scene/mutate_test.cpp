#include "scene/mutate.hpp"

#include <gtest/gtest.h>

namespace orbitone {
namespace {

// A version 1 take stores only the event, so these values must survive additions to the parameter table.
TEST(Mutation, GivesTheValuesOfVersion1) {
    ParameterValues original;
    original["body.scale"] = original["post.trails"] = original["camera.orbit"] = 1;
    const ParameterValues mutated = mutateValues(original, original, 2);
    EXPECT_NEAR(mutated["body.scale"], 1.087770, 1e-5);
    EXPECT_NEAR(mutated["post.trails"], 0.719739, 1e-5);
    EXPECT_NEAR(mutated["camera.orbit"], 0.866701, 1e-5);
}

}  // namespace
}  // namespace orbitone
