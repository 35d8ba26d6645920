#include <gmock/gmock.h>
#include <limits>
#include <thread>

#include "params/parameters.hpp"
#include "support/input_error.hpp"

namespace orbitone {
namespace {

using testing::AllOf;
using testing::HasSubstr;

ParameterDescriptor defineInput(std::string_view name, descriptors::Range range = {-20, 20}) {
    return descriptors::defineNumber({name, "Lift"}, 2, range, "units", "Upward force");
}

TEST(ParameterRegistry, RegisteredParameterIsFoundAndOwnsItsStrings) {
    const Parameter* const builtIn = &getParameter("motion.drag");
    std::string name = "shader.lift";
    EXPECT_EQ(tryFindParameter(name), nullptr);
    const Parameter& lift = registerParameter(defineInput(name));
    name.assign(name.size(), 'x');

    EXPECT_EQ(lift.descriptor.name, "shader.lift");
    EXPECT_FALSE(lift.id.isBuiltIn());
    EXPECT_EQ(&findParameter("Shader.Lift"), &lift);
    EXPECT_EQ(&getParameter(lift.id), &lift);
    EXPECT_EQ(&registerParameter(defineInput("shader.lift")), &lift);
    EXPECT_EQ(&getParameter("motion.drag"), builtIn);
    EXPECT_THAT(captureInputError([] { findParameter("shader.lifft"); }), HasSubstr("'shader.lift'"));
}

TEST(ParameterRegistry, RejectsInvalidAndConflictingDescriptors) {
    registerParameter(defineInput("shader.existing"));
    const std::size_t initialCount = getParameters().size();
    const std::pair<ParameterDescriptor, std::string> cases[] = {
        {defineInput("shader.existing", {0, 5}), "different definition"},
        {defineInput("motion.drag"), "different definition"},
        {defineInput("lift"), "GROUP.FIELD"},
        {defineInput("shader.Lift"), "GROUP.FIELD"},
        {defineInput("shader.a.b"), "GROUP.FIELD"},
        {defineInput("shader."), "GROUP.FIELD"},
        {defineInput("lfo.depth"), "numbered group"},
        {defineInput("lfo2.depth"), "numbered group"},
        {defineInput("version.major"), "reserved"},
        {defineInput("shader.a", {2, 2}), "range"},
        {defineInput("shader.a", {3, 4}), "range"},
        {defineInput("shader.a", {0, std::numeric_limits<double>::infinity()}), "range"},
        {descriptors::defineInteger({"shader.a", "A"}, 1, {0, 2.5}, ""), "integer"},
        {descriptors::defineChoice({"shader.a", "A"}, "one  two", ""), "invalid choices"},
        {descriptors::defineRate({"shader.a", "A"}, 0, ""), "built in"}};
    for (const auto& [descriptor, reason] : cases) {
        EXPECT_THAT(captureInputError([&] { registerParameter(descriptor); }),
                    AllOf(HasSubstr(std::string(descriptor.name)), HasSubstr(reason)));
    }
    EXPECT_EQ(getParameters().size(), initialCount);
}

TEST(ParameterRegistry, ValuesCreatedEarlierHoldARegisteredParameter) {
    ParameterValues values;
    const ParameterValues untouched;
    ParameterMap<double> offsets;
    const ParameterId id = registerParameter(defineInput("shader.late")).id;

    EXPECT_EQ(untouched[id], 2);
    EXPECT_EQ(values[id], 2);
    EXPECT_TRUE(values == untouched);
    values[id] = 5;
    EXPECT_EQ(std::as_const(values)[id], 5);
    EXPECT_FALSE(values == untouched);
    EXPECT_FALSE(untouched == values);
    offsets[id] += 3;
    EXPECT_EQ(offsets[id], 3);
}

TEST(ParameterRegistry, ReadersSeeCompleteEntriesWhileWritersRegister) {
    constexpr int kCount = 100;
    const std::size_t initialCount = getParameters().size();
    const std::jthread reader([](const std::stop_token& stop) {
        do {
            const std::span<const Parameter> parameters = getParameters();
            ASSERT_EQ(parameters.back().id.index, parameters.size() - 1);
            ASSERT_EQ(parameters.back().name, parameters.back().descriptor.name);
        } while (!stop.stop_requested());
    });
    const auto registerAll = [] {
        for (int index = 0; index < kCount; ++index)
            registerParameter(defineInput(formatText("shader.input{}", index)));
    };
    std::jthread writer(registerAll);
    registerAll();
    writer.join();
    EXPECT_EQ(getParameters().size(), initialCount + kCount);
}

// In a child process, because registration cannot be undone.
TEST(ParameterRegistryDeathTest, RejectsMoreThanTheLimit) {
    const auto fillRegistry = [] {
        const std::string message = captureInputError([] {
            for (std::size_t index = 0; index <= kMaxRegisteredParameterCount; ++index)
                registerParameter(defineInput(formatText("shader.fill{}", index)));
        });
        std::fputs(message.c_str(), stderr);
        std::_Exit(getParameters().size() == kBuiltInParameterCount + kMaxRegisteredParameterCount ? 0 : 1);
    };
    EXPECT_EXIT(fillRegistry(), testing::ExitedWithCode(0), "the limit is 1024");
}

}  // namespace
}  // namespace orbitone
