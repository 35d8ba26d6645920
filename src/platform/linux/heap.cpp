#include "platform/heap.hpp"

#include <malloc.h>

namespace orbitone {

void configureAllocator() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);  // now fixed; the default would trim on every frame
#endif
}

void trimHeap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace orbitone
