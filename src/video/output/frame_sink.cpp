#include "video/output/frame_sink.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {

std::vector<FrameRange> FrameSink::planResume(const RenderJob& /*job*/) {
    throw InputError("{} cannot be resumed; select the frames with --range", getName());
}

void FrameSink::startRender(const RenderJob& /*job*/) {
    throw InputError("{} is available only in live mode", getName());
}

void FrameSink::requireSameSettings(const std::optional<std::string>& storedTag,
                                    const std::string& currentTag) const {
    if (storedTag == currentTag) return;
    const std::vector<std::string> storedTokens = splitTokens(storedTag.value_or(""));
    const std::vector<std::string> currentTokens = splitTokens(currentTag);
    const auto [storedToken, currentToken] = std::ranges::mismatch(storedTokens, currentTokens);
    if (storedToken == storedTokens.begin() || storedToken == storedTokens.end() ||
        currentToken == currentTokens.end())
        rejectResume("it has no record of its render settings");
    rejectResume(
        formatText("the settings differ: it has {}, and this render has {}", *storedToken, *currentToken));
}

void FrameSink::rejectResume(std::string_view reason) const {
    throw InputError("cannot resume {}: {}; use --overwrite to start over", getName(), reason);
}

}  // namespace orbitone
