#pragma once

#include <imgui.h>

#include <cstdint>

// Wraps the API differences between Debian 12's Dear ImGui 1.86 and versions from 1.89. Render thread only.
namespace orbitone::ui {

/// Whether glyphs are rasterised on demand, at the framebuffer scale.
inline constexpr bool kHasScalableFonts = IMGUI_VERSION_NUM >= 19200;

void initRenderer();
void shutdownRenderer();
void renderDrawData(ImDrawData& drawData);
/// Call after adding fonts for `scale` pixels per panel unit.
void uploadFonts(float scale);

/// Sets the key state so that `ImGui::IsKeyPressed(key)` works in every version.
void setKeyState(ImGuiKey key, bool isDown);
void setModifiers(bool isControlDown, bool isShiftDown);

bool beginChild(const char* id, ImVec2 size, bool isPadded);

ImTextureID toTextureId(unsigned glName);
/// Returns a key that is equal for all draw commands that use the same texture.
std::uint64_t getTextureKey(const ImDrawCmd& command);

}  // namespace orbitone::ui
