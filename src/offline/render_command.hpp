#pragma once

#include "offline/render_options.hpp"

namespace orbitone {

/// Renders to each output in a headless GL context. Throws InputError before any file is modified, and
/// InterruptedError after writing every rendered frame. Main thread only.
void runRender(const RenderOptions& options);

}  // namespace orbitone
