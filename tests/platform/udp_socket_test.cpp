#include "platform/udp_socket.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"

namespace orbitone {
namespace {

TEST(SocketAddress, IsLoopbackUnlessAHostIsGiven) {
    EXPECT_EQ(parseSocketAddress("9000"), (SocketAddress{"127.0.0.1", 9000}));
    EXPECT_EQ(parseSocketAddress("[::1]:9"), (SocketAddress{"::1", 9}));
    for (const char* text : {"", "0", "70000", ":9000", "host", "90 00"})
        EXPECT_THROW(parseSocketAddress(text), InputError) << text;
}

TEST(UdpSocket, DeliversAPacketAndRejectsAPortInUse) {
    UdpSocket receiver({}, UdpSocket::Role::Listen);
    EXPECT_EQ(receiver.getLocalAddress().host, "127.0.0.1");
    EXPECT_EQ(receiver.receive(0s), std::nullopt);
    UdpSocket(receiver.getLocalAddress(), UdpSocket::Role::Send).send("packet");
    EXPECT_EQ(receiver.receive(60s), "packet");
    EXPECT_THAT([&] { UdpSocket(receiver.getLocalAddress(), UdpSocket::Role::Listen); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("in use")));
}

}  // namespace
}  // namespace orbitone
