#pragma once

namespace orbitone {

/// Makes the allocator map large blocks separately. By default glibc moves frame buffers into its heap, which
/// then fragments at every change of size. Call it before starting any thread.
void configureAllocator();

/// Returns the heap's free pages to the operating system. Thread-safe.
void trimHeap();

}  // namespace orbitone
