#include "platform/atomic_file.hpp"

#include <cerrno>
#include <cstdio>
#include <random>

#include "core/error.hpp"
#include "core/format.hpp"

namespace orbitone {
namespace {

constexpr std::string_view kPrefix = ".orbitone-";
constexpr std::string_view kSuffix = ".part";
constexpr std::size_t kMaxNameLength = 40;

[[noreturn]] void throwAtomicWriteError(const std::filesystem::path& path, std::error_code cause) {
    throw Error("cannot write {}: {}", path.string(), cause.message());
}

}  // namespace

// The name is random because several machines may render into one directory. It includes the destination's
// name only if that is short and needs no quoting.
PendingFile::PendingFile(std::filesystem::path destination) : destination_(std::move(destination)) {
    std::string name = destination_.filename().string();
    const bool isPlain =
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos;
    if (!isPlain || name.size() > kMaxNameLength) name.clear();
    temporaryPath_ = destination_.parent_path() /
                     formatText("{}{:08x}-{}{}", kPrefix, std::random_device{}(), name, kSuffix);
}

std::string PendingFile::getTargetName(const std::filesystem::path& path) {
    const std::string stem = path.stem().string();
    return stem.starts_with(kPrefix) && path.extension() == kSuffix ? stem.substr(stem.rfind('-') + 1) : "";
}

PendingFile::~PendingFile() {
    std::error_code ignored;
    if (!temporaryPath_.empty()) std::filesystem::remove(temporaryPath_, ignored);
}

void PendingFile::commit() {
    std::error_code error;
    std::filesystem::rename(temporaryPath_, destination_, error);
    if (error) throwAtomicWriteError(destination_, error);
    temporaryPath_.clear();
}

void writeAtomically(const std::filesystem::path& path, std::string_view bytes) {
    PendingFile pending(path);
    std::FILE* file = std::fopen(pending.getTemporaryPath().c_str(), "wb");
    const bool isWritten =
        file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const bool isClosed = file != nullptr && std::fclose(file) == 0;
    if (!isWritten || !isClosed) throwAtomicWriteError(path, {errno, std::generic_category()});
    pending.commit();
}

}  // namespace orbitone
