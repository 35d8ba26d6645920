#pragma once

#include <memory>

#include "gpu/pass.hpp"
#include "scene/snapshot.hpp"

namespace orbitone {

/// GPU memory for a copy of each SnapshotPlane, in that order.
using SnapshotTargets = std::vector<gl::RenderTarget>;

/// Holds GPU copies of a snapshot's planes, and reads them back one strip at a time, so that no frame blocks
/// on the transfer. Not thread-safe: use it on the thread whose GL context is current.
class SnapshotReadback {
public:
    /// Reads the first `planeCount` of `targets`.
    SnapshotReadback(std::shared_ptr<const SnapshotTargets> targets, std::size_t planeCount);
    SnapshotReadback(const SnapshotReadback&) = delete;
    SnapshotReadback& operator=(const SnapshotReadback&) = delete;
    ~SnapshotReadback() { glDeleteSync(fence_); }

    [[nodiscard]] bool isFinished() const { return planeIndex_ == planeCount_; }
    /// Whether readStrip() would return without blocking on the GPU.
    [[nodiscard]] bool isStripReady() const;
    /// Returns the next strip and requests the one after. Throws Error if the driver cannot map it.
    SnapshotStrip readStrip();

private:
    void requestStrip(int firstRow);

    std::shared_ptr<const SnapshotTargets> targets_;
    std::size_t planeCount_;
    std::size_t planeIndex_ = 0;
    std::size_t maxStripBytes_;
    gl::Buffer buffer_;
    GLsync fence_ = nullptr;
    SnapshotStrip requested_;
};

/// The total size of all planes, in bytes.
std::size_t countSnapshotBytes(Size stateSize, Size outputSize);

/// The type of a plane's texels, for glReadPixels and glTexSubImage2D.
GLenum getTexelType(SnapshotPlane plane);

}  // namespace orbitone
