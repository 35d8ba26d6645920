#include <gmock/gmock.h>

#include "platform/filter_process.hpp"
#include "platform/process_reader.hpp"
#include "platform/watched_process.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr ProcessLimits kLimits{.maxCpuTime = 10s, .maxMemoryBytes = 1U << 30U, .maxOutputBytes = 100};

TEST(ProcessReader, ReturnsOutputErrorTextAndExitCode) {
    ProcessReader process({"sh", "-c", "printf out; printf err >&2; exit 3"});
    std::string text(10, '\0');
    text.resize(process.read(std::as_writable_bytes(std::span(text))));
    EXPECT_EQ(text, "out");
    EXPECT_EQ(process.getErrorText(), "err");
    EXPECT_EQ(process.getExitCode(), 3);
}

TEST(ProcessReader, AStalledProcessTimesOut) {
    ProcessReader process({"sleep", "1000"}, 0.1s);
    std::array<std::byte, 1> buffer{};
    EXPECT_THAT([&] { process.read(buffer); }, ThrowsMessage<Error>(HasSubstr("sleep wrote no output")));
}

TEST(WatchedProcess, PassesInputAndCollectsOutput) {
    WatchedProcess process({"tr", "a-z", "A-Z"}, "");
    process.write("abc");
    process.expectSuccess();
    EXPECT_EQ(process.readOutput(), "ABC");
}

TEST(WatchedProcess, AFailureNamesItsCause) {
    const auto run = [](const char* script) {
        return [=] { WatchedProcess({"sh", "-c", script}, "").expectSuccess(); };
    };
    EXPECT_THAT(run("echo disk >&2; echo full >&2"), ThrowsMessage<Error>(HasSubstr("sh failed: disk full")));
    EXPECT_THAT(run("exit 3"), ThrowsMessage<Error>(HasSubstr("sh failed: exit status 3")));
    EXPECT_THAT(run("kill -KILL $$"), ThrowsMessage<Error>(HasSubstr("sh was killed by signal 9")));
    EXPECT_THROW(WatchedProcess({"/nonexistent/program"}, ""), ProgramNotFoundError);
}

TEST(FilterProcess, ReturnsTheOutputAndAppliesTheLimits) {
    EXPECT_EQ(runFilterProcess({"tr", "a-z", "A-Z"}, "abc", kLimits), "ABC");
    EXPECT_EQ(runFilterProcess({"sh", "-c", "ulimit -t; ulimit -d"}, "", kLimits), "10\n1048576\n");
}

TEST(FilterProcess, AFailureIsAnInputErrorThatNamesItsCause) {
    const auto run = [](const char* script) {
        return [=] { runFilterProcess({"sh", "-c", script}, "", kLimits); };
    };
    EXPECT_THAT(run("echo invalid >&2; exit 1"), ThrowsMessage<InputError>("invalid"));
    EXPECT_THAT(run("exit 3"), ThrowsMessage<InputError>(HasSubstr("exit status 3")));
    EXPECT_THAT(run("kill -KILL $$"),
                ThrowsMessage<InputError>(HasSubstr("signal 9; its limits are 10 s of CPU time and 1 GiB")));
    EXPECT_THAT(run("head -c 101 /dev/zero"), ThrowsMessage<InputError>(HasSubstr("101 bytes")));
}

}  // namespace
}  // namespace orbitone
