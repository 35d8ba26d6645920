#include <algorithm>

#include "cli/manual.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

/// The completion candidates for a value.
struct Candidates {
    std::string words;           // separated by spaces
    std::string listingCommand;  // a subcommand whose output lines start with a candidate
    std::string suffix;          // appended to each candidate of that subcommand
    bool includesFiles = false;

    /// Shell code that prints one candidate per line; empty if there are none.
    [[nodiscard]] std::string formatShellCode() const {
        if (!words.empty()) return formatText("printf \"%s\\n\" {}", words);
        return listingCommand.empty()
                   ? ""
                   : formatText("orbitone {} 2>/dev/null | sed \"s/  .*/{}/\"", listingCommand, suffix);
    }
};

Candidates getCandidates(const OptionHelp& option) {
    std::string words = option.valueSyntax;
    std::ranges::replace(words, '|', ' ');
    if (words != option.valueSyntax) return {.words = words};
    if (option.valueSyntax == "PRESET") return {.listingCommand = "presets", .includesFiles = true};
    if (option.valueSyntax == "KEY=VALUE") return {.listingCommand = "params", .suffix = "="};
    if (std::ranges::count(option.names, "--input") > 0)
        return {.listingCommand = "devices", .includesFiles = true};
    return {.includesFiles =
                option.valueSyntax == "FILE" || option.valueSyntax == "DIR" || option.valueSyntax == "PATH"};
}

std::vector<std::string> getCommandNames(const Usage& usage) {
    std::vector<std::string> names;
    for (const CommandHelp& command : usage) {
        if (!command.name.empty()) names.push_back(command.name);
    }
    return names;
}

/// Shell code shared by bash and zsh. Sets `offered` and `files` from `command`, `previous` and `current`.
std::string generateCaseStatement(const Usage& usage) {
    const auto formatAssignment = [](const Candidates& candidates) {
        return formatText(
            "offered={}{}",
            candidates.formatShellCode().empty() ? "" : "$(" + candidates.formatShellCode() + ")",
            candidates.includesFiles ? " files=1" : "");
    };
    std::string cases;
    for (const CommandHelp& command : usage) {
        std::vector<std::string> optionNames;
        Candidates positionalCandidates;
        for (const OptionHelp& option : command.options) {
            optionNames.insert(optionNames.end(), option.names.begin(), option.names.end());
            if (option.names.empty()) positionalCandidates = getCandidates(option);
            for (const std::string& name :
                 option.valueSyntax.empty() ? std::vector<std::string>() : option.names)
                cases += formatText("        {},{},*) {} ;;\n", command.name, name,
                                    formatAssignment(getCandidates(option)));
        }
        cases += formatText("        {},*,-*) {} ;;\n", command.name,
                            formatAssignment({.words = joinStrings(optionNames, " ")}));
        cases += formatText("        {},*) {} ;;\n", command.name, formatAssignment(positionalCandidates));
    }
    const std::vector<std::string> names = getCommandNames(usage);
    return formatText(R"(    case $command in {}) ;; *) command= ;; esac
    case $command,$previous,$current in
{}    esac
    [[ -z $first || $current == -* ]] || offered+=$(printf "\n%s" {})
)",
                      joinStrings(names, "|"), cases, joinStrings(names, " "));
}

std::string generateBashScript(const Usage& usage) {
    return formatText(R"sh(_orbitone() {{
    local command= first= offered= files= word
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    if ((COMP_CWORD > 1)); then command=${{COMP_WORDS[1]}}; else first=1; fi
{}    COMPREPLY=()
    while IFS= read -r word; do
        [[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$word")
    done <<<"$offered"
    [[ -z $files ]] || mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$current")
    [[ ${{COMPREPLY[0]-}} != *= ]] || compopt -o nospace 2>/dev/null
    return 0
}}
complete -o filenames -F _orbitone orbitone
)sh",
                      generateCaseStatement(usage));
}

std::string generateZshScript(const Usage& usage) {
    return formatText(R"sh(#compdef orbitone
_orbitone() {{
    local command= first= offered= files= current=$PREFIX previous=$words[CURRENT-1]
    if ((CURRENT > 2)); then command=$words[2]; else first=1; fi
{}    if [[ $offered == *= ]]; then compadd -S '' -- ${{(f)offered}}; else compadd -- ${{(f)offered}}; fi
    [[ -z $files ]] || _files
}}
if [[ $funcstack[1] == _orbitone ]]; then _orbitone; else compdef _orbitone orbitone; fi
)sh",
                      generateCaseStatement(usage));
}

std::string quoteForFish(std::string_view text) {
    std::string quoted = "'";
    for (const char character : text)
        (quoted += character == '\'' || character == '\\' ? "\\" : "") += character;
    return quoted + "'";
}

std::string generateFishScript(const Usage& usage) {
    std::string script = "complete -c orbitone -f\n";
    for (const CommandHelp& command : usage) {
        const std::string condition =
            command.name.empty()
                ? formatText("not __fish_seen_subcommand_from {}", joinStrings(getCommandNames(usage), " "))
                : "__fish_seen_subcommand_from " + command.name;
        if (!command.name.empty())
            script += formatText("complete -c orbitone -n __fish_is_first_arg -a {} -d {}\n", command.name,
                                 quoteForFish(command.help));
        for (const OptionHelp& option : command.options) {
            script += formatText("complete -c orbitone -n '{}'", condition);
            for (const std::string& name : option.names)
                script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            const Candidates candidates = getCandidates(option);
            if (!option.valueSyntax.empty())
                script += formatText(" {}{} -a {}", candidates.includesFiles ? "-F" : "-f",
                                     option.names.empty() ? "" : " -r",
                                     quoteForFish(candidates.formatShellCode().empty()
                                                      ? ""
                                                      : "(" + candidates.formatShellCode() + ")"));
            script += option.names.empty() ? "\n" : formatText(" -d {}\n", quoteForFish(option.help));
        }
    }
    return script;
}

}  // namespace

std::string generateCompletionScript(const Usage& usage, Shell shell) {
    return shell == Shell::Bash  ? generateBashScript(usage)
           : shell == Shell::Zsh ? generateZshScript(usage)
                                 : generateFishScript(usage);
}

}  // namespace orbitone
