// signal_monitor PORT SIGNAL...: receives `--osc-out` on loopback, and prints those signals of each tick as a
// JSON object on one line.
#include <arpa/inet.h>
#include <sys/socket.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <string>

namespace {

float readSignal(std::string_view bundle, const std::string& name) {
    const std::size_t typeTagOffset = bundle.find(",f", bundle.find("/orbitone/signal/" + name + '\0'));
    std::uint32_t bits = 0;
    bundle.substr(typeTagOffset).substr(4).copy(reinterpret_cast<char*>(&bits), sizeof bits);
    return std::bit_cast<float>(ntohl(bits));
}

}  // namespace

int main(int argumentCount, char** arguments) try {
    if (argumentCount < 3) return 1;
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(std::stoi(arguments[1]))),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    if (bind(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) return 1;
    std::array<char, 65536> buffer{};
    for (ssize_t size = 0; (size = recv(descriptor, buffer.data(), buffer.size(), 0)) > 0;) {
        for (int index = 2; index < argumentCount; ++index) {
            std::printf("%c\"%s\":%.9g", index == 2 ? '{' : ',', arguments[index],
                        readSignal({buffer.data(), static_cast<std::size_t>(size)}, arguments[index]));
        }
        std::puts("}");
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "signal_monitor: %s\n", error.what());
    return 1;
}
