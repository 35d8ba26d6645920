#include "audio/io/jack_monitor.hpp"

#include <jack/jack.h>

#include <atomic>

namespace orbitone {
namespace {

std::atomic<bool> isJackServerAlive = false;

}  // namespace

// The client is never closed: it is idle, and libjack frees those of a dead server itself.
void monitorJackServer() {
    if (isJackServerAlive) return;
    jack_client_t* const client = jack_client_open("Orbitone watch", JackNoStartServer, nullptr);
    if (client == nullptr) return;
    isJackServerAlive = true;
    jack_on_shutdown(client, [](void*) { isJackServerAlive = false; }, nullptr);
}

bool isJackAlive() { return isJackServerAlive; }

}  // namespace orbitone
