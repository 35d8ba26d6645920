#pragma once

#include <functional>
#include <memory>
#include <string>

namespace orbitone {

/// The immutable contents of a file.
using FileBytes = std::shared_ptr<const std::string>;

/// An image or model file, on disk or embedded in a take. As thread-safe as its `read`.
struct AssetSource {
    std::string name;  // for messages
    /// Reads the file itself for an empty `relativePath`, or else one that it refers to. Throws InputError.
    std::function<FileBytes(const std::string& relativePath)> read;
};

}  // namespace orbitone
