#include <gmock/gmock.h>

#include "params/registry.hpp"
#include "params/scaling.hpp"

namespace orbitone {
namespace {

TEST(Denormalize, CoversEveryRangeMonotonically) {
    for (const Parameter& parameter : getParameters()) {
        const ParameterDescriptor& descriptor = parameter.descriptor;
        if (descriptor.kind == ParameterKind::Text || descriptor.scale == ValueScale::Cyclic ||
            parameter.instanceIndex > 0)
            continue;
        EXPECT_FLOAT_EQ(denormalizeValue(descriptor, 0), descriptor.minimum) << parameter.name;
        EXPECT_FLOAT_EQ(denormalizeValue(descriptor, 1), descriptor.maximum) << parameter.name;
        for (int step = 0; step < 32; ++step)
            EXPECT_LE(denormalizeValue(descriptor, step / 32.0F),
                      denormalizeValue(descriptor, (step + 1) / 32.0F));
    }
}

}  // namespace
}  // namespace orbitone
