#include "core/time.hpp"

#include <condition_variable>
#include <mutex>

namespace orbitone {

bool sleepFor(Seconds duration, const std::stop_token& stopToken) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    return !std::condition_variable_any().wait_for(lock, stopToken, duration,
                                                   [&] { return stopToken.stop_requested(); });
}

}  // namespace orbitone
