#pragma once

#include <map>
#include <string>
#include <vector>

#include "platform/file_stamp.hpp"

namespace orbitone {

/// The factory preset names, then the user preset names. Blocks on I/O.
std::vector<std::string> listLibraryNames();

struct UserPresetStatus {
    std::filesystem::path path;
    std::string error;  // a parse error or a missing media file; empty if there is none
    bool replacesFactory = false;
};

/// Validates the user presets without decoding their media. Only changed files are parsed again. Not
/// thread-safe; scan() blocks on I/O.
class LibraryIndex {
public:
    /// The result is keyed by preset name.
    std::map<std::string, UserPresetStatus> scan();

private:
    struct ParsedFile {
        FileStamp stamp;
        std::string error;
        std::vector<std::filesystem::path> mediaPaths;
    };

    std::map<std::filesystem::path, ParsedFile> files_;
};

}  // namespace orbitone
