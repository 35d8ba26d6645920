#include "core/detached_task.hpp"

#include <gtest/gtest.h>

#include <latch>

namespace orbitone {
namespace {

TEST(SleepFor, ReturnsWhetherTheDurationElapsed) {
    EXPECT_TRUE(sleepFor(1ms));
    EXPECT_TRUE(sleepFor(-1s));
    std::stop_source stopSource;
    stopSource.request_stop();
    EXPECT_FALSE(sleepFor(1h, stopSource.get_token()));
}

TEST(DetachedThread, DestructorRequestsAStopAndWaits) {
    const auto wasStopped = std::make_shared<bool>(false);
    {
        const DetachedThread thread(
            1h, [wasStopped](const std::stop_token& stopToken) { *wasStopped = !sleepFor(1h, stopToken); });
    }
    EXPECT_TRUE(*wasStopped);
}

TEST(DetachedThread, ABlockedTaskOutlivesTheDestructor) {
    const auto release = std::make_shared<std::latch>(1);
    std::promise<bool> wasStopped;
    std::future<bool> result = wasStopped.get_future();
    {
        const DetachedThread thread(
            1ms, [release, promise = std::move(wasStopped)](const std::stop_token& stopToken) mutable {
                release->wait();
                promise.set_value(stopToken.stop_requested());
            });
    }
    EXPECT_FALSE(isReady(result));
    release->count_down();
    EXPECT_TRUE(result.get());
}

}  // namespace
}  // namespace orbitone
