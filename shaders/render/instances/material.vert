// mesh.vert with the outputs that material.frag reads.
#define MATERIAL
#include "render/instances/mesh.vert"
