#include "control/endpoints.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace orbitone {
namespace {

TEST(ControlEndpoint, EveryActionIsInTheManual) {
    const std::string manual = readFileContents(ORBITONE_SOURCE_DIR "/docs/remote.md");
    for (const ControlEndpoint& endpoint : getControlEndpoints()) {
        if (tryFindParameter(endpoint.name) != nullptr) continue;
        EXPECT_THAT(manual, testing::HasSubstr("`" + endpoint.name + "`"));
    }
}

TEST(ControlEndpoint, ResolvesNamesInAnyLetterCase) {
    EXPECT_EQ(resolveEndpointName("Post.Bloom"), "post.bloom");
    EXPECT_EQ(resolveEndpointName("BLACKOUT"), "blackout");
    EXPECT_EQ(resolveEndpointName("Preset:My Set"), "preset:My Set");
    EXPECT_EQ(resolveEndpointName("safety.flash_limit"), std::nullopt);
    EXPECT_EQ(resolveEndpointName("post.blom"), std::nullopt);
}

TEST(ControlEndpoint, FindsAParameterRegisteredAtRunTime) {
    const std::size_t previousCount = getControlEndpoints().size();
    ParameterDescriptor descriptor = getParameter("post.bloom").descriptor;
    descriptor.name = "shader.lift";
    registerParameter(descriptor);
    EXPECT_EQ(getControlEndpoints().size(), previousCount + 1);
    EXPECT_EQ(findControlEndpoint("shader.lift").value().type, ControlEndpoint::Type::Fader);
}

}  // namespace
}  // namespace orbitone
