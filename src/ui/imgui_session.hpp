#pragma once

namespace orbitone::ui {

/// Owns the global Dear ImGui context and its GL renderer. Requires a current GL context. At most one
/// instance may exist. Render thread only.
class ImGuiSession {
public:
    ImGuiSession();
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();
};

}  // namespace orbitone::ui
