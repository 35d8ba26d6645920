#include "gpu/shader_source.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "core/error.hpp"
#include "core/format.hpp"
#include "gpu/workarounds.hpp"

namespace orbitone::gl {
namespace {

constexpr std::string_view kInclude = "#include \"";

void expandIncludes(std::string_view path, std::set<std::string_view>& included,
                    std::string& source) {  // NOLINT(misc-no-recursion)
    const auto files = getShaderFiles();
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    if (file == files.end()) throw Error("shader file '{}' does not exist", path);
    if (!included.insert(file->path).second) return;

    const auto fileIndex = file - files.begin();
    source += formatText("#line 1 {}\n", fileIndex);
    std::istringstream lines{std::string(file->text)};
    int lineNumber = 1;
    for (std::string line; std::getline(lines, line); ++lineNumber) {
        if (line.starts_with(kInclude)) {
            expandIncludes(line.substr(kInclude.size(), line.rfind('"') - kInclude.size()), included, source);
            line = formatText("#line {} {}", lineNumber + 1, fileIndex);
        }
        source += line + '\n';
    }
}

}  // namespace

std::string loadShaderSource(std::string_view path, std::string_view preamble) {
    std::string source = formatText("#version {} core\n{}{}\n", path.ends_with(".comp") ? 430 : 330,
                                    makeWorkaroundDefines(), preamble);
    std::set<std::string_view> included;
    expandIncludes(path, included, source);
    return source;
}

}  // namespace orbitone::gl
