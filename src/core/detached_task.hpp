#pragma once

#include <future>
#include <optional>
#include <stop_token>
#include <thread>

#include "core/time.hpp"

// Threads that are never joined, for calls that an unresponsive server or disk can block indefinitely. A task
// must own everything that it uses.
namespace orbitone {

/// Runs `task` on a detached thread and returns its future.
template <typename Task>
auto runDetached(Task task) {
    std::packaged_task<decltype(task())()> packagedTask(std::move(task));
    auto result = packagedTask.get_future();
    std::thread(std::move(packagedTask)).detach();
    return result;
}

template <typename Result>
bool isReady(const std::future<Result>& result, Seconds timeout = 0s) {
    return result.valid() && result.wait_for(timeout) == std::future_status::ready;
}

/// The result of runDetached(`task`), or no value after `timeout`.
template <typename Task>
auto runWithTimeout(Seconds timeout, Task task) {
    auto result = runDetached(std::move(task));
    return isReady(result, timeout) ? std::optional(result.get()) : std::nullopt;
}

/// Like std::jthread, but the destructor waits for at most `stopTimeout` after requesting a stop. `task`
/// takes a std::stop_token. Not thread-safe.
class DetachedThread {
public:
    template <typename Task>
    DetachedThread(Seconds stopTimeout, Task task) : stopTimeout_(stopTimeout) {
        std::promise<void> exited;
        exited_ = exited.get_future();
        std::jthread thread(
            [task = std::move(task), exited = std::move(exited)](const std::stop_token& stopToken) mutable {
                task(stopToken);
                exited.set_value();
            });
        stopSource_ = thread.get_stop_source();
        thread.detach();
    }
    DetachedThread(const DetachedThread&) = delete;
    DetachedThread& operator=(const DetachedThread&) = delete;
    ~DetachedThread() {
        stopSource_.request_stop();
        exited_.wait_for(stopTimeout_);
    }

private:
    Seconds stopTimeout_;
    std::stop_source stopSource_{std::nostopstate};
    std::future<void> exited_;
};

}  // namespace orbitone
