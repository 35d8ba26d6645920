#include "core/small_file.hpp"

#include <cerrno>
#include <fstream>

#include "core/error.hpp"

namespace orbitone {

std::string readSmallFile(const std::filesystem::path& path, std::size_t maxBytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) throw InputError("cannot read {}: {}", path.string(), error.message());
    if (size > maxBytes)
        throw InputError("{} is too large: {} bytes, and the limit is {}", path.string(), size, maxBytes);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw InputError("cannot read {}: {}", path.string(), std::generic_category().message(errno));
    std::string bytes(size, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

}  // namespace orbitone
