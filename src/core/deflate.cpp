#include "core/deflate.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/error.hpp"

namespace orbitone {

std::size_t getDeflateBound(std::size_t byteCount) { return byteCount + byteCount / 8 + 1024; }

std::size_t deflate(std::span<const std::uint8_t> bytes, std::span<std::uint8_t> output) {
    thread_local std::vector<std::uint8_t> levelBuffer(ISAL_DEF_LVL2_DEFAULT);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    stream->level = 2;
    stream->level_buf = levelBuffer.data();
    stream->level_buf_size = levelBuffer.size();
    stream->gzip_flag = IGZIP_ZLIB;

    stream->next_in = const_cast<std::uint8_t*>(bytes.data());

    stream->next_out = output.data();
    stream->avail_out = output.size();
    // ISA-L 2.30's main loop hashes an unrelated pointer when it starts a stream, which changes the output in
    // about 1 run in 1,000. Compressing the first 4 bytes separately avoids that path.
    stream->avail_in = std::min<std::size_t>(bytes.size(), 4);
    stream->flush = SYNC_FLUSH;
    isal_deflate(stream.get());
    stream->avail_in = bytes.size() - stream->total_in;
    stream->flush = NO_FLUSH;
    stream->end_of_stream = 1;
    if (isal_deflate(stream.get()) != COMP_OK || stream->internal_state.state != ZSTATE_END)
        throw Error("cannot compress {} bytes", bytes.size());
    return stream->total_out;
}

bool inflate(std::string_view compressed, std::span<std::uint8_t> bytes) {
    const auto state = std::make_unique<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = ISAL_ZLIB;
    state->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(compressed.data()));
    state->avail_in = compressed.size();
    state->next_out = bytes.data();
    state->avail_out = bytes.size();
    return isal_inflate(state.get()) == ISAL_DECOMP_OK && state->block_state == ISAL_BLOCK_FINISH &&
           state->avail_out == 0;
}

std::uint32_t computeCrc32(std::string_view bytes, std::uint32_t previousCrc) {
    return crc32_gzip_refl(previousCrc, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace orbitone
