#include "engine/snapshot_readback.hpp"

#include "core/error.hpp"

namespace orbitone {
namespace {

/// 1 MiB copies in about a millisecond. Strips are larger only if the readback would take many seconds.
std::size_t chooseStripBytes(const SnapshotTargets& targets) {
    constexpr std::size_t kMegabyte = 1U << 20U;
    constexpr std::size_t kTargetStripCount = 240;
    const std::size_t totalBytes = countSnapshotBytes(targets.front().size, targets.back().size);
    return std::clamp(totalBytes / kTargetStripCount, kMegabyte, 8 * kMegabyte);
}

std::size_t countBytes(const SnapshotStrip& strip) {
    return strip.size.getArea() * getTexelBytes(strip.plane);
}

}  // namespace

GLenum getTexelType(SnapshotPlane plane) { return plane == SnapshotPlane::Trails ? GL_HALF_FLOAT : GL_FLOAT; }

std::size_t countSnapshotBytes(Size stateSize, Size outputSize) {
    return std::to_underlying(SnapshotPlane::Trails) * stateSize.getArea() *
               getTexelBytes(SnapshotPlane::Positions) +
           outputSize.getArea() * getTexelBytes(SnapshotPlane::Trails);
}

SnapshotReadback::SnapshotReadback(std::shared_ptr<const SnapshotTargets> targets, std::size_t planeCount)
    : targets_(std::move(targets)), planeCount_(planeCount), maxStripBytes_(chooseStripBytes(*targets_)) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.getId());
    glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(maxStripBytes_), nullptr, GL_STREAM_READ);
    requestStrip(0);
}

void SnapshotReadback::requestStrip(int firstRow) {
    const auto plane = static_cast<SnapshotPlane>(planeIndex_);
    const gl::RenderTarget& target = targets_->at(planeIndex_);
    const int maxRowCount = static_cast<int>(maxStripBytes_ / (target.size.width * getTexelBytes(plane)));
    const Size size{target.size.width, std::min(maxRowCount, target.size.height - firstRow)};
    requested_ = {plane, firstRow, size,
                  planeIndex_ + 1 == planeCount_ && firstRow + size.height == target.size.height};
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.getId());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer.getId());
    glReadPixels(0, firstRow, size.width, size.height, GL_RGBA, getTexelType(plane), nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glDeleteSync(std::exchange(fence_, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
}

bool SnapshotReadback::isStripReady() const {
    return !isFinished() && glClientWaitSync(fence_, GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
}

SnapshotStrip SnapshotReadback::readStrip() {
    SnapshotStrip strip = requested_;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.getId());
    const void* const texels = glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0,
                                                static_cast<GLsizeiptr>(countBytes(strip)), GL_MAP_READ_BIT);
    if (texels != nullptr) {
        strip.texels.assign(static_cast<const char*>(texels), countBytes(strip));
        glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (texels == nullptr) throw Error("cannot map {} bytes of the particle snapshot", countBytes(strip));

    const int nextRow = (strip.firstRow + strip.size.height) % targets_->at(planeIndex_).size.height;
    if (nextRow == 0) ++planeIndex_;
    if (!isFinished()) requestStrip(nextRow);
    return strip;
}

}  // namespace orbitone
