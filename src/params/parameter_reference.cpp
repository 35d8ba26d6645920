#include "params/parameter_reference.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "params/parameters.hpp"

namespace orbitone {
namespace {

std::string describeRange(const Parameter& entry) {
    const ParameterRow& row = entry.row;
    if (row.kind == Kind::Text) return "text";
    if (row.kind == Kind::Toggle) return "true, false";
    if (row.kind == Kind::Choice) return joinStrings(entry.choices, ", ");
    constexpr std::array<std::string_view, 3> kCurveNotes{"", " (doublings)", " (wraps)"};
    return formatText("{}{}{}{}", formatRange(row), row.unit.empty() ? "" : " ", row.unit,
                      kCurveNotes[static_cast<std::size_t>(row.curve)]);
}

}  // namespace

std::string parameterReference() {
    std::string page =
        "# Parameters\n\nWritten by `orbitone params --markdown`. [Presets](presets.md) explains how to set "
        "them.\n"
        "The default camera sees about one unit up and down from the centre. Routes move a parameter marked\n"
        "(doublings) by a factor: an amount of 1 doubles it.\n";
    std::string_view group;
    for (const Parameter& entry : parameters()) {
        if (entry.copy > 0) continue;
        const std::size_t dot = entry.row.name.find('.');
        if (group != entry.row.name.substr(0, dot)) {
            group = entry.row.name.substr(0, dot);
            const int copies = copiesOf(group);
            page += copies > 1 ? formatText("\n## {0}1 to {0}{1}\n", group, copies)
                               : formatText("\n## {}\n", group);
            page += "\n| Name | Default | Values | Meaning |\n|---|---|---|---|\n";
        }
        page += formatText("| `{}` | {} | {} | {} |\n", entry.name, formatDefault(entry),
                           describeRange(entry), entry.row.help);
    }
    return page;
}

}  // namespace orbitone
