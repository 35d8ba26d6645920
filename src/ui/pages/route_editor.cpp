#include "ui/pages/route_editor.hpp"

#include <ranges>

#include "core/format.hpp"
#include "core/log.hpp"
#include "params/scaling.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/parameter_rows.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drop_down.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr float kSmallButtonWidth = 28;

const Parameter& getRouteParameter(ParameterId field, int slot) {
    return getParameter(field.getInstance(slot));
}

DropDownChoices listTargetChoices(bool onlyCyclic) {
    DropDownChoices choices;
    for (const Parameter& parameter : getParameters()) {
        if (!parameter.descriptor.isNumeric() ||
            (onlyCyclic && parameter.descriptor.scale != ValueScale::Cyclic))
            continue;
        choices.labels.push_back(parameter.qualifiedLabel);
        choices.keys.push_back(parameter.name);
    }
    return choices;
}

/// Returns the target selected in this frame, or null.
const Parameter* drawTargetDropDown(const char* name, std::string_view text, float width, bool onlyCyclic) {
    const auto listChoices = [&] { return listTargetChoices(onlyCyclic); };
    const auto selectedIndex = drawDropDown(name, text, width, listChoices);
    return selectedIndex ? &findParameter(listChoices().keys[*selectedIndex]) : nullptr;
}

/// Returns the useful range of amounts for `target`, which is much narrower than that of `route.amount`.
ParameterDescriptor getAmountRange(const ParameterDescriptor& target) {
    if (target.scale == ValueScale::Exponential)
        return descriptors::defineNumber({}, 0, {-6, 6}, "stops", "");
    const double span =
        std::min(target.maximum - target.minimum, getParameter("route.amount").descriptor.maximum);
    return descriptors::defineNumber({}, 0, {-span, span}, target.unit, "");
}

std::string formatDefaultAmount(const PanelContext& context, const Parameter& target) {
    constexpr float kNormalizedAmount = 0.15F;
    if (target.descriptor.scale == ValueScale::Exponential || target.descriptor.isTrigger) return "1";
    const float value = context.getBaseValue(target.id);
    const float normalizedValue = normalizeValue(target.descriptor, value);
    const float step = normalizedValue + kNormalizedAmount <= 1 ? kNormalizedAmount : -kNormalizedAmount;
    return formatText("{:.2g}", denormalizeValue(target.descriptor, normalizedValue + step) - value);
}

/// Returns whether the route is expanded to show all its parameters.
bool drawRouteHeader(PanelContext& context, const ModulationRoute& route) {
    const IdScope scope(formatText("route{}", route.slot + 1));
    const Preset& preset = context.getSelectedPreset();
    const auto getKey = [&](ParameterId field) { return getRouteParameter(field, route.slot).name; };
    const float width = getAvailableWidth() - 2 * kSmallButtonWidth - 16 - 32;
    const auto listSources = [&] {
        std::vector<std::string> names(getModulationSourceNames().begin(), getModulationSourceNames().end());
        if (getParameter(route.target).descriptor.scale != ValueScale::Cyclic)
            std::erase_if(names,
                          [](const std::string& source) { return findModulationSource(source).isClock(); });
        return DropDownChoices{names};
    };

    if (const auto selectedIndex =
            drawDropDown("from", preset.getText(ParameterId("route.from").getInstance(route.slot)),
                         0.4F * width, listSources))
        context.sendCommand(EditPreset{{getKey("route.from") + "=" + listSources().labels[*selectedIndex]}});
    ImGui::SameLine();
    drawLabel("→", {kModulationColour, Font::Body, 0.5F}, 16);
    ImGui::SameLine();
    if (const Parameter* const target = drawTargetDropDown("to", getParameter(route.target).qualifiedLabel,
                                                           0.6F * width, route.source.isClock())) {
        // The previous amount is in the previous target's unit.
        context.sendCommand(
            EditPreset{{getKey("route.to") + "=" + target->name,
                        getKey("route.amount") + "=" + formatDefaultAmount(context, *target)}});
    }
    ImGui::SameLine();
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID expandedId = ImGui::GetID("is_expanded");
    const bool isExpanded = storage.GetBool(expandedId);
    if (drawNamedButton("expand", "…", {kSmallButtonWidth, 0}, isExpanded ? kAccentColour : 0))
        storage.SetBool(expandedId, !isExpanded);
    setHint(context, formatText("route{}  ·  Range, curve, attack and release", route.slot + 1));
    ImGui::SameLine();
    if (drawNamedButton("remove", "×", {kSmallButtonWidth, 0}))
        context.sendCommand(EditPreset{makeResetAssignments("route", route.slot)});
    setHint(context, "Remove modulation");
    return isExpanded;
}

void drawRouteRows(PanelContext& context, const ModulationRoute& route) {
    ImGui::Separator();
    const bool isExpanded = drawRouteHeader(context, route);
    const Parameter& amount = getRouteParameter("route.amount", route.slot);
    drawParameterRow(context, amount, RowLabel::Short, getAmountRange(getParameter(route.target).descriptor));
    if (!isExpanded) return;
    for (const Parameter& parameter : getParameters()) {
        if (parameter.descriptor.getGroup() == "route" && parameter.instanceIndex == route.slot &&
            parameter.descriptor.kind != ParameterKind::Text && &parameter != &amount)
            drawParameterRow(context, parameter);
    }
}

}  // namespace

void addRoute(const PanelContext& context, const Parameter& target) {
    int slot = 0;
    while (std::ranges::contains(context.getSelectedPreset().routes, slot, &ModulationRoute::slot)) ++slot;
    if (slot == kRouteCount)
        return logMessage("cannot add modulation: a preset has at most {} routes", kRouteCount);
    EditPreset edit{makeResetAssignments("route", slot)};
    for (const std::string& assignment :
         {std::string(target.descriptor.isTrigger ? "from=kick" : "from=bass"), "to=" + target.name,
          "amount=" + formatDefaultAmount(context, target), std::string("release=0.15")})
        edit.assignments.push_back(formatText("route{}.{}", slot + 1, assignment));
    context.sendCommand(edit);
}

void drawRouteEditor(PanelContext& context) {
    const std::vector<ModulationRoute>& routes = context.getSelectedPreset().routes;
    if (const Parameter* const target = drawTargetDropDown("add_modulation", "Add modulation…", 200, false))
        addRoute(context, *target);
    ImGui::SameLine();
    drawLabel(formatText("{} of {}", routes.size(), kRouteCount), {kSecondaryTextColour, Font::Small, 1},
              getAvailableWidth());
    // In reverse order, so that a new route appears directly below the button.
    for (const ModulationRoute& route : routes | std::views::reverse) drawRouteRows(context, route);
}

}  // namespace orbitone::ui
