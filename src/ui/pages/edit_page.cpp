#include "ui/pages/edit_page.hpp"

#include "core/format.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/parameter_rows.hpp"
#include "ui/pages/route_editor.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/file_picker.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/text_fields.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr float kGroupListWidth = 180;

bool isInstanceModified(const PanelContext& context, std::string_view group, int instanceIndex) {
    return std::ranges::any_of(getParameters(), [&](const Parameter& parameter) {
        return parameter.instanceIndex == instanceIndex && parameter.descriptor.getGroup() == group &&
               isModified(context, parameter);
    });
}

/// Returns the parameter that enables an instance of `group`, or null if instances cannot be added or
/// removed.
const Parameter* findStrengthParameter(std::string_view group, int instanceIndex) {
    const auto allParameters = getParameters();
    const auto found = std::ranges::find(allParameters, formatText("{}{}.strength", group, instanceIndex + 1),
                                         &Parameter::name);
    return found != allParameters.end() ? &*found : nullptr;
}

EditPreset makeRemovalEdit(const Preset& preset, std::string_view group, int instanceIndex) {
    EditPreset edit{makeResetAssignments(group, instanceIndex)};
    for (const ModulationRoute& route : preset.routes) {
        const Parameter& target = getParameter(route.target);
        if (target.descriptor.getGroup() == group && target.instanceIndex == instanceIndex)
            edit.assignments.append_range(makeResetAssignments("route", route.slot));
    }
    return edit;
}

void drawRowWithHelp(PanelContext& context, const Parameter& parameter, RowLabel label) {
    drawParameterRow(context, parameter, label);
    std::string help(parameter.descriptor.help);
    std::erase(help, '`');
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 5);
    drawParagraph(help, {kHelpTextColour, Font::Small});
    reserveRect({0, 0});
}

}  // namespace

void EditPage::draw(PanelContext& context) {
    drawCard("toolbar", {0, kRowHeight + 2 * kSpacing}, [&] { drawToolbar(context); });
    drawCard("groups", {kGroupListWidth, 0}, [&] { drawGroupList(context); });
    ImGui::SameLine();
    if (!searchQuery_.empty()) return drawCard("search_results", {}, [&] { drawSearchResults(context); });
    // The ID includes the group, so that each group has its own scroll position.
    drawCard(("rows_" + selectedGroup_).c_str(), {}, [&] { drawGroupRows(context); });
}

void EditPage::drawToolbar(PanelContext& context) {
    const EditorStatus& editor = context.state.editor;
    const bool isEdited = editor.setList.at(context.getLayer().selectedIndex).isEdited;
    const std::string& name = context.getSelectedPreset().name;
    const UserPresetStatus* const userPreset = editor.findUserPreset(name);
    const bool replacesFactory = userPreset != nullptr && userPreset->replacesFactory;
    drawTextInput("search", searchQuery_, getAvailableWidth() - (replacesFactory ? 532 : 452), "Search");
    if (replacesFactory) {
        ImGui::SameLine();
        if (drawButton("Factory", {72, 0})) ImGui::OpenPopup("Factory");
        setHint(context, formatText("Restore the factory preset, and keep your version as {}-custom", name));
        drawPopup("Factory", [&] {
            if (drawMenuItem("Restore the factory preset")) context.sendCommand(RestoreFactoryPreset{name});
        });
    }
    ImGui::SameLine();
    if (drawButtonEnabledIf(editor.canUndo, "Undo", {60, 0})) context.sendCommand(AppCommand::UndoEdit);
    ImGui::SameLine();
    if (drawButtonEnabledIf(editor.canRedo, "Redo", {60, 0})) context.sendCommand(AppCommand::RedoEdit);
    ImGui::SameLine();
    if (drawButtonEnabledIf(isEdited, "Revert", {68, 0})) context.sendCommand(AppCommand::RevertPreset);
    setHint(context, "Revert to the saved preset; Undo restores the edits");
    ImGui::SameLine();
    if (const auto file = drawFileButton("Load…", FileKind::Preset, 70)) context.sendCommand(OpenFile{*file});
    ImGui::SameLine();
    if (drawButton("Save as…", {86, 0})) saveDialog_.open(name);
    ImGui::SameLine();
    if (drawButton("Save", {60, 0}, isEdited ? kAccentColour : 0))
        context.sendCommand(AppCommand::SavePreset);
    setHint(context, "Save the preset; a factory preset is saved as a user preset");
    saveDialog_.draw(context);
}

void EditPage::drawGroupList(const PanelContext& context) {
    struct GroupItem {
        std::string_view name;
        bool isModified = false;
    };
    std::vector<GroupItem> groups{{"route"}};
    for (const Parameter& parameter : getParameters()) {
        auto group = std::ranges::find(groups, parameter.descriptor.getGroup(), &GroupItem::name);
        if (group == groups.end()) group = groups.insert(group, {parameter.descriptor.getGroup()});
        group->isModified = group->isModified || isModified(context, parameter);
    }
    const IdScope scope("group");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const auto& [group, isGroupModified] : groups) {
        if (drawListItem(getGroupLabel(group), searchQuery_.empty() && group == selectedGroup_, "",
                         {0, 25})) {
            selectedGroup_ = group;
            selectedInstance_ = 0;
            searchQuery_.clear();
        }
        if (isGroupModified)
            fillCircle({getLastItemRect().getMax().x - 9, getLastItemRect().getCentre().y}, 2.5F,
                       kAccentColour);
    }
    ImGui::PopStyleVar();
}

void EditPage::drawInstanceSelector(PanelContext& context) {
    const IdScope scope("instance");
    for (int instanceIndex = 0; instanceIndex < getInstanceCount(selectedGroup_); ++instanceIndex) {
        if (drawButton(std::to_string(instanceIndex + 1), {kRowHeight, 0},
                       instanceIndex == selectedInstance_ ? kAccentColour : 0))
            selectedInstance_ = instanceIndex;
        if (isInstanceModified(context, selectedGroup_, instanceIndex))
            fillCircle({getLastItemRect().getMax().x - 5, getLastItemRect().origin.y + 5}, 2,
                       instanceIndex == selectedInstance_ ? kBackgroundColour : kAccentColour);
        ImGui::SameLine(0, 4);
    }
    if (findStrengthParameter(selectedGroup_, 0) == nullptr) return ImGui::NewLine();
    int unusedIndex = 0;
    while (unusedIndex < getInstanceCount(selectedGroup_) &&
           isInstanceModified(context, selectedGroup_, unusedIndex))
        ++unusedIndex;
    reserveRect({std::max(getAvailableWidth() - 152, 0.0F), 0});
    ImGui::SameLine();
    if (drawButtonEnabledIf(unusedIndex < getInstanceCount(selectedGroup_), "Add", {56, 0})) {
        selectedInstance_ = unusedIndex;
        context.sendCommand(SetParameter{findStrengthParameter(selectedGroup_, unusedIndex)->id, 1});
    }
    ImGui::SameLine();
    if (drawButtonEnabledIf(isInstanceModified(context, selectedGroup_, selectedInstance_), "Remove",
                            {80, 0}))
        context.sendCommand(makeRemovalEdit(context.getSelectedPreset(), selectedGroup_, selectedInstance_));
    setHint(context, "Remove this instance and its modulation");
}

void EditPage::drawGroupRows(PanelContext& context) {
    if (selectedGroup_ == "route") return drawRouteEditor(context);
    if (getInstanceCount(selectedGroup_) > 1) {
        drawInstanceSelector(context);
        ImGui::Separator();
    }
    for (const Parameter& parameter : getParameters()) {
        if (parameter.instanceIndex == selectedInstance_ && parameter.descriptor.getGroup() == selectedGroup_)
            drawRowWithHelp(context, parameter, RowLabel::Short);
    }
}

void EditPage::drawSearchResults(PanelContext& context) const {
    std::vector<const Parameter*> results;
    for (const Parameter& parameter : getParameters()) {
        if (!matchesQuery(
                formatText("{} {} {}", parameter.name, parameter.qualifiedLabel, parameter.descriptor.help),
                searchQuery_))
            continue;
        const bool isAlwaysListed =
            parameter.instanceIndex == 0 && parameter.descriptor.getGroup() != "route";
        if (isAlwaysListed ||
            isInstanceModified(context, parameter.descriptor.getGroup(), parameter.instanceIndex))
            results.push_back(&parameter);
    }
    // Parameters that match only in their help text go last.
    std::ranges::stable_partition(results, [&](const Parameter* parameter) {
        return matchesQuery(formatText("{} {}", parameter->name, parameter->qualifiedLabel), searchQuery_);
    });
    for (const Parameter* parameter : results) drawRowWithHelp(context, *parameter, RowLabel::Qualified);
    if (results.empty()) drawParagraph("No matching parameters.");
}

}  // namespace orbitone::ui
