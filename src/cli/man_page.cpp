#include <algorithm>

#include "cli/manual.hpp"
#include "control/keys.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

std::string escapeRoff(std::string_view text) {
    std::string roff = "\\&";
    for (const char character : text)
        roff += character == '-' ? "\\-" : character == '\\' ? "\\e" : std::string(1, character);
    return roff;
}

std::string formatEntry(std::string_view term, std::string_view value, std::string_view help) {
    return formatText(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n", escapeRoff(term), term.empty() ? "" : " ",
                      escapeRoff(value), escapeRoff(help));
}

std::string formatOptions(const CommandHelp& command, const CommandHelp& program) {
    std::string text;
    for (const OptionHelp& option : command.options) {
        const bool isCommon =
            !option.names.empty() && (option.names.back() == "--help" || option.names.back() == "--verbose");
        if (&command == &program || !isCommon)
            text += formatEntry(joinStrings(option.names, ", "), option.valueSyntax, option.help);
    }
    return text;
}

}  // namespace

std::string generateManPage(const Usage& usage) {
    const CommandHelp& program = usage.front();
    std::string page =
        formatText(R"(.TH ORBITONE 1 "" "Orbitone {}" "User Commands"
.SH NAME
orbitone \- live visuals in which sound moves particles
.SH SYNOPSIS
\fBorbitone\fR [\fICOMMAND\fR] [\fIPRESET\fR...] [\fIOPTION\fR...]
.SH DESCRIPTION
{}
.SH OPTIONS
{}.SH COMMANDS
)",
                   ORBITONE_VERSION, escapeRoff(program.help), formatOptions(program, program));
    for (const CommandHelp& command : usage) {
        if (command.name.empty()) continue;
        page += formatText(".SS orbitone {}\n{}.\n", command.name, escapeRoff(command.help));
        if (command.name != "live") page += formatOptions(command, program);
    }
    page += ".SH KEYS AND MOUSE\n";
    for (const auto& [label, help] : listKeyBindings()) page += formatEntry(label, "", help);
    return page + ".SH FILES\n" +
           formatEntry("~/.config/orbitone/presets/", "",
                       "User presets. XDG_CONFIG_HOME overrides ~/.config.") +
           formatEntry("~/.config/orbitone/settings.json", "", "The selected devices and the MIDI mappings") +
           formatEntry("~/.config/orbitone/unsaved/", "", "Autosaved edits") + ".SH EXIT STATUS\n" +
           formatEntry("0", "", "Success") + formatEntry("1", "", "A runtime error") +
           formatEntry("2", "", "An invalid command line, preset or input file");
}

}  // namespace orbitone
