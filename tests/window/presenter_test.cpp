#include "window/presenter.hpp"

#include <gmock/gmock.h>

#include "gpu/headless_context.hpp"
#include "gpu/readback.hpp"
#include "gpu/workarounds.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

/// The parameter is Workarounds::convertBeforeWindowBlit.
using PresenterTest = testing::TestWithParam<bool>;

TEST_P(PresenterTest, PreservesOrientationAndColoursWhenLetterboxing) {
    const gl::HeadlessContext context;
    const gl::ScopedWorkarounds workarounds({.convertBeforeWindowBlit = GetParam()});
    const gl::RenderTarget frame({1, 2}, GL_RGBA8);
    constexpr std::array kRedUnderBlue{1.0F, 0.0F, 0.0F, 1.0F, 0.0F, 0.0F, 1.0F, 1.0F};
    gl::uploadTexels(frame.texture, frame.size, kRedUnderBlue.data());
    Presenter presenter;
    Readback readback;
    for (const int scale : {1, 2}) {
        const gl::RenderTarget window({3 * scale, 2 * scale}, GL_RGBA8);
        presenter.presentFrame(frame, window.size, window.framebuffer.getId());
        PackedImage image;
        readback.requestFrame(window, [&](const GlPixels& pixels) { image.assign(pixels); });
        readback.deliverAll();
        const auto getPixel = [&](int x, int y) {
            const auto first = image.samples.begin() + 3 * (y * window.size.width + x);
            return std::vector<int>(first, first + 3);
        };
        EXPECT_THAT(getPixel(0, 0), ElementsAre(0, 0, 0));
        EXPECT_THAT(getPixel(scale, 0), ElementsAre(0, 0, 255));
        EXPECT_THAT(getPixel(scale, 2 * scale - 1), ElementsAre(255, 0, 0));
    }
}

INSTANTIATE_TEST_SUITE_P(Workaround, PresenterTest, testing::Bool());

}  // namespace
}  // namespace orbitone
