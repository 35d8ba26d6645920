#pragma once

#include <string>
#include <vector>

namespace orbitone {

struct OptionHelp {
    std::vector<std::string> names;  // including dashes; empty for a positional argument
    std::string valueSyntax;         // such as `WxH` or `8|16`; empty for a flag
    std::string help;
};

struct CommandHelp {
    std::string name;  // empty for the program itself
    std::string help;
    std::vector<OptionHelp> options;
};

/// The contents of `--help`. The first entry holds the top-level options.
using Usage = std::vector<CommandHelp>;

enum class Shell { Bash, Zsh, Fish };

struct CompletionOptions {
    Shell shell = Shell::Bash;
};

struct ManOptions {};

// Both functions are thread-safe.
std::string generateCompletionScript(const Usage& usage, Shell shell);
std::string generateManPage(const Usage& usage);

}  // namespace orbitone
