#include "platform/alsa_route.hpp"

#include "support/files.hpp"

namespace orbitone {
namespace {

using AlsaRoute = TemporaryDirectoryTest;

TEST_F(AlsaRoute, FollowsWrappersToTheSoundServer) {
    std::ofstream(directory / "asound.conf") << R"(
        pcm.server { type pulse; device "mixer" }
        pcm.wrapped { type plug; slave.pcm { type asym; capture.pcm "server" } }
        pcm.native { type pipewire; capture_node -1 }
        pcm.card { type plug; slave.pcm { type hw; card 31 } }
        pcm.cycle { type plug; slave.pcm "cycle" })";
    std::filesystem::current_path(directory);  // ALSA splits its path list at spaces
    setenv("ALSA_CONFIG_PATH", "./asound.conf", 1);
    unsetenv("PULSE_SOURCE");
    EXPECT_EQ(findAlsaServerRoute("wrapped"), "mixer");
    EXPECT_EQ(findAlsaServerRoute("native"), "");
    for (const char* name : {"card", "cycle", "missing"}) EXPECT_FALSE(findAlsaServerRoute(name)) << name;
    std::filesystem::current_path(directory.parent_path());
}

}  // namespace
}  // namespace orbitone
