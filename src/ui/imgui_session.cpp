#include "ui/imgui_session.hpp"

#include <GLFW/glfw3.h>

#include "ui/widgets/theme.hpp"

namespace orbitone::ui {

ImGuiSession::ImGuiSession() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
    applyTheme();
    initRenderer();
}

ImGuiSession::~ImGuiSession() {
    shutdownRenderer();
    ImGui::DestroyContext();
}

}  // namespace orbitone::ui
