#include "assets/svg.hpp"

#include <algorithm>
#include <vector>

#include "platform/filter_process.hpp"

namespace orbitone {
namespace {

constexpr ProcessLimits kRasterizerLimits{.maxCpuTime = std::chrono::seconds(10),
                                          .maxMemoryBytes = std::size_t{2} << 30U,
                                          .maxOutputBytes = std::size_t{64} << 20U};

}  // namespace

bool isSvg(std::string_view file) {
    const std::size_t first = file.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    const bool isUtf16 =
        file.starts_with("\xFF\xFE<") || file.starts_with(std::string_view("\xFE\xFF\0<", 4));
    return isUtf16 || (first < file.size() && file[first] == '<' && file.contains("<svg"));
}

// A child process, because librsvg has no time or memory limit of its own, and linking its 48 libraries would
// slow every start. A document on standard input has no base URL, so librsvg loads only `data:` URLs.
std::string rasterizeSvg(std::string_view file) {
    std::vector<std::string> arguments{"rsvg-convert", "--width=2048", "--height=2048",
                                       "--keep-aspect-ratio"};
    // Without a viewBox or an absolute size, rsvg-convert crops the content unless it exports an element.
    std::string document(file);
    const std::size_t rootBegin = std::min(file.find("<svg"), file.size());
    const std::string_view root = file.substr(rootBegin, file.find('>', rootBegin) + 1 - rootBegin);
    const std::size_t contentEnd = file.rfind("</svg");
    const bool hasSize = root.contains("viewBox") || (root.contains("height") && !root.contains('%'));
    if (!hasSize && contentEnd != std::string_view::npos && contentEnd > rootBegin + root.size()) {
        document.insert(contentEnd, "</g>").insert(rootBegin + root.size(), "<g id='orbitone-content'>");
        arguments.emplace_back("--export-id=orbitone-content");
    }
    return runFilterProcess(arguments, document, kRasterizerLimits);
}

}  // namespace orbitone
