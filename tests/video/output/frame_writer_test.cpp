#include <gmock/gmock.h>

#include "fake_sink.hpp"
#include "video/output/frame_writer.hpp"

namespace orbitone {
namespace {

TEST(FrameWriter, WorkerExceptionPropagatesToCaller) {
    SinkLog log;
    FakeSink sink(log, SinkFailure::Write);
    FrameWriter writer(sink, 2, {1, 1});
    writer.submitFrame({writer.acquireBuffer(), {0, 1}});
    EXPECT_THROW(writer.finish(), Error);
}

}  // namespace
}  // namespace orbitone
