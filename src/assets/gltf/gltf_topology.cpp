#include "assets/gltf/gltf_topology.hpp"

#include <numeric>

namespace orbitone {

std::vector<std::uint32_t> readIndexList(const GltfFile& file, const tinygltf::Primitive& primitive,
                                         std::size_t vertexCount) {
    std::vector<std::uint32_t> source(primitive.indices < 0 ? vertexCount : 0);
    std::ranges::iota(source, 0);
    for (const float index :
         primitive.indices < 0 ? std::vector<float>() : file.readFloats(primitive.indices, 1)) {
        if (index < 0 || index >= static_cast<float>(vertexCount))
            throw InputError("vertex index {} is out of range for {} vertices", index, vertexCount);
        source.push_back(static_cast<std::uint32_t>(index));
    }

    std::vector<std::uint32_t> list;
    switch (primitive.mode) {
        case TINYGLTF_MODE_POINTS:
            return source;
        case TINYGLTF_MODE_LINE:
        case TINYGLTF_MODE_TRIANGLES:
            source.resize(source.size() - source.size() % (hasTriangles(primitive) ? 3 : 2));
            return source;
        case TINYGLTF_MODE_LINE_LOOP:
            if (!source.empty()) source.push_back(source.front());
            [[fallthrough]];
        case TINYGLTF_MODE_LINE_STRIP:
            for (std::size_t last = 1; last < source.size(); ++last)
                list.insert(list.end(), {source[last - 1], source[last]});
            return list;
        case TINYGLTF_MODE_TRIANGLE_STRIP:
            // Every second triangle is reversed, so that all have the first one's winding.
            for (std::size_t last = 2; last < source.size(); ++last)
                list.insert(list.end(),
                            {source[last - 2 + last % 2], source[last - 1 - last % 2], source[last]});
            return list;
        case TINYGLTF_MODE_TRIANGLE_FAN:
            for (std::size_t last = 2; last < source.size(); ++last)
                list.insert(list.end(), {source.front(), source[last - 1], source[last]});
            return list;
        default:
            throw InputError("unknown primitive mode {}", primitive.mode);
    }
}

}  // namespace orbitone
