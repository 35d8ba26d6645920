#include "core/bounded_queue.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace orbitone {
namespace {

TEST(BoundedQueue, EnforcesItsCapacityAndDrainsAfterClosing) {
    BoundedQueue<int> queue(2);
    EXPECT_EQ(queue.tryPop(), std::nullopt);
    EXPECT_TRUE(queue.tryPush(1));
    EXPECT_TRUE(queue.push(2));
    EXPECT_FALSE(queue.tryPush(3));
    queue.close();
    EXPECT_FALSE(queue.push(4));
    EXPECT_EQ(queue.pop(), 1);
    EXPECT_EQ(queue.pop(), 2);
    EXPECT_EQ(queue.pop(), std::nullopt);
}

TEST(BoundedQueue, BlockingPushDropsNoItem) {
    BoundedQueue<int> queue(1);
    const std::jthread producer([&] {
        for (int item = 0; item < 200; ++item) queue.push(item);
        queue.close();
    });
    int count = 0;
    while (const std::optional<int> item = queue.pop()) EXPECT_EQ(*item, count++);
    EXPECT_EQ(count, 200);
}

}  // namespace
}  // namespace orbitone
