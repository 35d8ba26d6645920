#include "control/coalescing_queue.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <random>

#include "control/command_traits.hpp"

namespace orbitone {
namespace {

TEST(CoalescingQueue, AFloodIsBoundedAndRetainsTheBlackoutAndTheLastValue) {
    CoalescingQueue queue;
    queue.push(SetSwitch{SceneSwitch::Blackout, true});
    for (int number = 1; number <= 5000; ++number) {
        queue.push(SetMaster{static_cast<float>(number) / 10000});
        queue.push(SceneAction::Reset);
    }
    const std::vector<Command> commands = queue.drain();
    ASSERT_EQ(commands.size(), 1 + 2 * CoalescingQueue::kMaxRepeatCount);
    EXPECT_TRUE(std::get<SetSwitch>(std::get<SceneEvent>(commands.front())).isOn);
    EXPECT_EQ(std::get<SetMaster>(std::get<SceneEvent>(commands.rbegin()[1])).level, 0.5F);
}

TEST(CoalescingQueue, RetainsTheLastValueOnEachSideOfAPresetChange) {
    CoalescingQueue queue;
    for (int value = 1; value <= 200; ++value) {
        queue.push(SetParameter{"motion.drag", static_cast<float>(value)});
        if (value == 100) queue.push(PlayPreset{"two"});
    }
    const std::vector<Command> commands = queue.drain();
    constexpr std::size_t kSelectionIndex = CoalescingQueue::kMaxRepeatCount;
    ASSERT_EQ(commands.size(), 2 * kSelectionIndex + 1);
    EXPECT_EQ(getEventIf<SetParameter>(commands[kSelectionIndex - 1])->value, 100);
    EXPECT_TRUE(isPresetSelection(commands[kSelectionIndex]));
    EXPECT_EQ(getEventIf<SetParameter>(commands.back())->value, 200);
}

TEST(CoalescingQueue, AFloodOfSelectionsRetainsABlackoutAndASaveWithItsPreset) {
    CoalescingQueue queue;
    for (std::size_t index = 0; index < 1000; ++index) {
        queue.push(SelectPreset{index});
        if (index == 10) queue.push(SetSwitch{SceneSwitch::Blackout, true});
        if (index == 20) queue.push(AppCommand::SavePreset);
    }
    const std::vector<Command> commands = queue.drain();
    ASSERT_EQ(commands.size(), 3 + CoalescingQueue::kMaxSupersededSelections + 1);
    EXPECT_NE(getEventIf<SetSwitch>(commands[0]), nullptr);
    EXPECT_EQ(getEventIf<SelectPreset>(commands[1])->index, 20U);
    EXPECT_EQ(std::get<AppCommand>(commands[2]), AppCommand::SavePreset);
    EXPECT_EQ(getEventIf<SelectPreset>(commands.back())->index, 999U);
}

TEST(CoalescingQueue, NeverEvictsARelativeChange) {
    CoalescingQueue queue;
    for (int count = 0; count < 100; ++count) queue.push(MoveCamera{.yaw = 1});
    EXPECT_EQ(queue.drain().size(), 100U);
}

TEST(CoalescingQueue, NeverMovesAnEditToAnotherPreset) {
    EXPECT_TRUE(rc::check([] {
        CoalescingQueue queue;
        // Each edit's value is the index of the preset that was selected when it was pushed.
        std::size_t pushedIndex = 0;
        std::size_t poppedIndex = 0;
        const auto popAndCheck = [&] {
            const Command command = queue.pop();
            if (const auto* selection = getEventIf<SelectPreset>(command)) {
                RC_ASSERT(selection->index > poppedIndex);
                poppedIndex = selection->index;
            } else {
                RC_ASSERT(getEventIf<SetParameter>(command)->value == static_cast<float>(poppedIndex));
            }
        };
        std::minstd_rand random(*rc::gen::arbitrary<unsigned>());
        for (int step = 0; step < 400; ++step) {
            const auto operation = random() % 20;
            if (operation < 6) {
                queue.push(SelectPreset{++pushedIndex});
            } else if (operation < 19) {
                queue.push(SetParameter{"motion.drag", static_cast<float>(pushedIndex)});
            } else if (!queue.empty()) {
                popAndCheck();
            }
        }
        while (!queue.empty()) popAndCheck();
        RC_ASSERT(poppedIndex == pushedIndex);
    }));
}

}  // namespace
}  // namespace orbitone
