#include "ui/imgui_compat.hpp"

#include <imgui_impl_opengl3.h>

#include <bit>

namespace orbitone::ui {

void initRenderer() {
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
#if IMGUI_VERSION_NUM >= 18900
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // InputQueue already trickles events
#endif
}

void shutdownRenderer() { ImGui_ImplOpenGL3_Shutdown(); }
void renderDrawData(ImDrawData& drawData) { ImGui_ImplOpenGL3_RenderDrawData(&drawData); }

ImTextureID toTextureId(unsigned glName) { return std::bit_cast<ImTextureID>(std::uint64_t{glName}); }

#if IMGUI_VERSION_NUM >= 19200

void uploadFonts(float scale) { ImGui::GetIO().DisplayFramebufferScale = {scale, scale}; }
std::uint64_t getTextureKey(const ImDrawCmd& command) { return command.TexRef._TexID; }

#else

void uploadFonts(float scale) {
    ImGui::GetIO().FontGlobalScale = 1 / scale;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}
std::uint64_t getTextureKey(const ImDrawCmd& command) {
    return std::bit_cast<std::uint64_t>(command.TextureId);
}

#endif

#if IMGUI_VERSION_NUM >= 18900

void setKeyState(ImGuiKey key, bool isDown) { ImGui::GetIO().AddKeyEvent(key, isDown); }

void setModifiers(bool isControlDown, bool isShiftDown) {
    setKeyState(ImGuiMod_Ctrl, isControlDown);
    setKeyState(ImGuiMod_Shift, isShiftDown);
}

#else

void setKeyState(ImGuiKey key, bool isDown) {
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = isDown;
}

void setModifiers(bool isControlDown, bool isShiftDown) {
    ImGui::GetIO().KeyCtrl = isControlDown;
    ImGui::GetIO().KeyShift = isShiftDown;
}

#endif

bool beginChild(const char* id, ImVec2 size, bool isPadded) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, isPadded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0);
#else
    return ImGui::BeginChild(id, size, false, isPadded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0);
#endif
}

}  // namespace orbitone::ui
