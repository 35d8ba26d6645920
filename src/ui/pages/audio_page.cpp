#include <cmath>
#include <ranges>

#include "core/format.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/pages/parameter_rows.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/drop_down.hpp"
#include "ui/widgets/file_picker.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"

namespace orbitone::ui {
namespace {

using InputKind = AudioInput::Kind;

constexpr float kHeadroomDb = -6;

std::string getInputLabel(const AudioInput& input, const std::vector<AudioDevice>& devices) {
    if (input.kind == InputKind::None) return "No input";
    if (input.kind == InputKind::Demo) return "Demo track";
    if (input.kind == InputKind::File) return input.getFilePath().filename().string();
    if (input.name == kSystemOutput) return "System audio (loopback)";
    if (input.name.empty()) return "Default input";
    const std::optional<AudioDevice> device = findSameDevice(devices, input.name);
    if (!device || !device->isServerSource() || device->description.empty()) return input.name;
    // Two audio interfaces of the same model have the same description.
    const auto hasSameDescription = [&](const AudioDevice& other) {
        return other.isServerSource() && other.description == device->description;
    };
    return std::ranges::count_if(devices, hasSameDescription) > 1 ? input.name : device->description;
}

void drawInputSelector(PanelContext& context) {
    std::vector<AudioInput> inputs{{}};
    for (const AudioDevice& device : context.state.audio.devices)
        inputs.push_back({InputKind::Device, device.name});
    inputs.insert(inputs.end(), {{InputKind::Demo, "demo"}, {InputKind::None, "none"}});
    const auto getLabel = [&](const AudioInput& input) {
        return getInputLabel(input, context.state.audio.devices);
    };
    const auto listLabels = [&] {
        return DropDownChoices{inputs | std::views::transform(getLabel) | std::ranges::to<std::vector>()};
    };
    drawLabel("Input", {kTextColour, Font::Bold}, 56);
    ImGui::SameLine();
    if (const auto selectedIndex =
            drawDropDown("input", getLabel(context.state.audio.input), getAvailableWidth() - 236, listLabels))
        context.sendCommand(inputs[*selectedIndex]);
    ImGui::SameLine();
    if (drawButton("Rescan", {84, 0})) context.sendCommand(context.state.audio.input);
    setHint(context, "Rescan audio devices; this briefly interrupts the input");
    ImGui::SameLine();
    if (const auto file = drawFileButton("Open audio file…", FileKind::Track, getAvailableWidth()))
        context.sendCommand(OpenFile{*file});
}

void drawLevelMeter(PanelContext& context) {
    constexpr int kSegmentCount = 48;
    const float peakDb = context.state.meters.getPeakDb();
    drawLabel("Level", {kSecondaryTextColour}, 56);
    ImGui::SameLine();
    const Rect meter = reserveRect({getAvailableWidth() - 144, kRowHeight}).inset(0, 7);
    setHint(context, "Input peak level, before gain; keep it out of the red");
    for (int segment = 0; segment < kSegmentCount; ++segment) {
        const float fraction = static_cast<float>(segment) / kSegmentCount;
        const float db = Meters::kFloorDb * (1 - fraction);
        const ImU32 colour = db > kHeadroomDb / 2   ? kErrorColour
                             : db > 2 * kHeadroomDb ? kWarningColour
                                                    : kSuccessColour;
        fillRect({meter.origin + ImVec2(std::round(fraction * meter.size.x), 0),
                  {std::floor(meter.size.x / kSegmentCount) - 2, meter.size.y}},
                 peakDb > db ? colour : mixColours(kCardColour, colour, 0.14F), 2);
    }
    ImGui::SameLine();
    drawLabel(peakDb > Meters::kFloorDb ? formatText("{:.0f} dB", peakDb) : "No signal",
              {kTextColour, Font::Body, 1}, 68);
    ImGui::SameLine();
    const Rect clipIndicator = reserveRect({getAvailableWidth(), kRowHeight}).inset(0, 3);
    fillRect(clipIndicator, context.state.meters.isClipping() ? kErrorColour : kBackgroundColour);
    drawText(
        clipIndicator, "Clip",
        {context.state.meters.isClipping() ? kBackgroundColour : kSecondaryTextColour, Font::Small, 0.5F});
}

void drawLevelBar(const Rect& bounds, double level, ImU32 colour, std::string_view name) {
    const Rect column{bounds.origin, bounds.size - ImVec2(0, 20)};
    const float height = column.size.y * static_cast<float>(std::clamp(level, 0.0, 1.0));
    fillRect(column, kBackgroundColour, 4);
    fillRect({{column.origin.x, column.getMax().y - height}, {column.size.x, height}}, colour, 4);
    drawText({{bounds.origin.x - 8, column.getMax().y + 2}, {bounds.size.x + 16, 18}}, name,
             {kSecondaryTextColour, Font::Small, 0.5F});
}

void drawSpectrum(const PanelContext& context) {
    constexpr std::array kLevelSignals{Signal::Level, Signal::Bass, Signal::Mid, Signal::Treble};
    constexpr float kLevelWidth = 46;
    const Signals& signals = context.state.signals;
    const Rect bounds = reserveRect({getAvailableWidth(), getAvailableHeight() - kRowHeight - 8});
    const float bandStride = (bounds.size.x - kLevelSignals.size() * kLevelWidth - kSpacing) / kBandCount;
    ImVec2 origin = bounds.origin;
    for (std::size_t band = 0; band < kBandCount; ++band, origin.x += bandStride) {
        drawLevelBar(
            {origin, {bandStride - 4, bounds.size.y}}, signals[getBandSignal(band)],
            mixColours(kModulationColour, kAccentColour, static_cast<float>(band) / (kBandCount - 1)),
            std::to_string(band + 1));
    }
    origin.x += kSpacing + 6;
    for (const Signal level : kLevelSignals) {
        drawLevelBar({origin, {kLevelWidth - 10, bounds.size.y}}, signals[level], kSuccessColour,
                     capitalize(getSignalName(level)));
        origin.x += kLevelWidth;
    }
}

void drawOnsetIndicators(const PanelContext& context) {
    constexpr std::array kImpulseSignals{Signal::Kick, Signal::Snare, Signal::Hat, Signal::Onset,
                                         Signal::Beat, Signal::Bar,   Signal::Drop};
    const float width = computeColumnWidth(kImpulseSignals.size());
    for (const Signal signal : kImpulseSignals) {
        const Rect bounds = reserveRect({width, kRowHeight});
        const float intensity = context.state.meters.getImpulseLevel(signal);
        fillRect(bounds, kBackgroundColour);
        fillCircle({bounds.origin.x + 15, bounds.getCentre().y}, 5.5F,
                   mixColours(kHoverColour, kWarningColour, intensity));
        drawText({bounds.origin + ImVec2(28, 0), bounds.size - ImVec2(28, 0)},
                 capitalize(getSignalName(signal)),
                 {mixColours(kSecondaryTextColour, kTextColour, intensity), Font::Small});
        ImGui::SameLine();
    }
}

}  // namespace

void drawAudioPage(PanelContext& context) {
    drawCard("input", {0, 2 * kRowHeight + 6 + 2 * kSpacing}, [&] {
        drawInputSelector(context);
        drawLevelMeter(context);
    });
    drawCard("analysis", {0, std::max(getAvailableHeight() - 300, 170.0F)}, [&] {
        drawSpectrum(context);
        drawOnsetIndicators(context);
    });
    drawCard("settings", {}, [&] {
        for (const Parameter& parameter : getParameters()) {
            if (parameter.descriptor.getGroup() == "audio") drawParameterRow(context, parameter);
        }
    });
}

}  // namespace orbitone::ui
