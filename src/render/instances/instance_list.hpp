#pragma once

#include "gpu/objects.hpp"

namespace orbitone {

/// The instances that passed culling, recorded by transform feedback. Use it on the GL thread only.
class InstanceList {
public:
    InstanceList();

    /// Runs the current program on `particleCount` vertices and records the instances that it emits.
    void capture(int particleCount);

    /// Binds the list as instance attributes and returns the instance count. Blocks on the GPU.
    [[nodiscard]] GLsizei bind() const;

private:
    gl::Buffer instanceBuffer_;
    gl::VertexArray vertexArray_;
    gl::VertexArray emptyVertexArray_;
    gl::Query countQuery_;
    int capacity_ = 0;
};

}  // namespace orbitone
