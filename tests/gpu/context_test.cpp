#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kInvalidEnumMessage = "OpenGL reported error 0x500 while testing";

std::string captureGlError() {
    try {
        gl::checkErrors("testing");
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(GlErrors, IncludeTheDriversMessageForTheCurrentError) {
    ensureGlContext();
    if (!gl::getCapabilities().hasDebugOutput) GTEST_SKIP() << "this driver has no KHR_debug";
    glEnable(GL_FLOAT);
    glEnable(GL_FLOAT);
    const std::string first = captureGlError();
    EXPECT_THAT(first, StartsWith(std::string(kInvalidEnumMessage) + ": "));
    EXPECT_EQ(captureGlError(), "");

    glViewport(0, 0, -1, -1);
    const std::string second = captureGlError();
    EXPECT_THAT(second, HasSubstr("0x501 while testing: "));
    EXPECT_NE(second.substr(kInvalidEnumMessage.size()), first.substr(kInvalidEnumMessage.size()));
}

TEST(GlErrors, AreReportedByCodeWithoutDebugOutput) {
    ensureGlContext();
    glEnable(GL_FLOAT);
    const auto driverFunction = std::exchange(glad_glGetDebugMessageLog, nullptr);
    gl::detectCapabilities();
    EXPECT_EQ(captureGlError(), kInvalidEnumMessage);
    glad_glGetDebugMessageLog = driverFunction;
    gl::detectCapabilities();
    glEnable(GL_FLOAT);
    captureGlError();  // empties the driver's log for later tests
}

TEST(GlErrors, OutOfMemoryIsNamed) {
    ensureGlContext();
    const auto driverFunction = std::exchange(glad_glGetError, []() -> GLenum { return GL_OUT_OF_MEMORY; });
    EXPECT_EQ(captureGlError(), "the GPU ran out of memory while testing");
    glad_glGetError = driverFunction;
}

}  // namespace
}  // namespace orbitone
