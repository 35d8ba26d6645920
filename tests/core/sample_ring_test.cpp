#include "core/sample_ring.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <deque>
#include <numeric>
#include <thread>

namespace orbitone {
namespace {

TEST(SampleRing, MatchesABoundedQueueModel) {
    EXPECT_TRUE(rc::check([] {
        constexpr std::size_t kCapacity = 23;
        SampleRing ring(kCapacity);
        std::deque<float> model;
        float next = 0;
        for (const int size : *rc::gen::container<std::vector<int>>(rc::gen::inRange(-30, 30))) {
            std::vector<float> block(std::abs(size));
            if (size > 0) {
                for (float& sample : block) sample = ++next;
                const bool fits = model.size() + block.size() <= kCapacity;
                RC_ASSERT(ring.write(block) == fits);
                if (fits) model.insert(model.end(), block.begin(), block.end());
                continue;
            }
            block.resize(ring.read(block));
            RC_ASSERT(block.size() == std::min<std::size_t>(-size, model.size()));
            for (const float sample : block) {
                RC_ASSERT(sample == model.front());
                model.pop_front();
            }
        }
    }));
}

TEST(SampleRing, TransfersSamplesBetweenThreadsInOrder) {
    std::vector<float> sent(60000);
    std::iota(sent.begin(), sent.end(), 0.0F);
    SampleRing ring(1000);
    const std::jthread writer([&] {
        for (std::size_t offset = 0; offset < sent.size(); offset += 6) {
            while (!ring.write(std::span(sent).subspan(offset, 6))) std::this_thread::yield();
        }
    });
    std::vector<float> received(sent.size());
    for (std::size_t offset = 0; offset < sent.size();)
        offset += ring.read(std::span(received).subspan(offset));
    EXPECT_EQ(received, sent);
}

}  // namespace
}  // namespace orbitone
