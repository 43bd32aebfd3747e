// The commands and their options as data, for the parser of the command line.
#pragma once

#include <string>
#include <vector>

#include "tool/commands/commands.hpp"

namespace reversi::tool {

struct OptionSyntax {
    std::string names;
    /// What stands for its value in the help; empty for a flag.
    std::string value;
    std::string help;
};

struct CommandSyntax {
    std::string name;
    std::string help;
    Command* run = nullptr;
    /// It looks out for Ctrl-C, to keep what it has finished.
    bool handles_interrupts = false;
    OptionSyntax operands = {};
    /// How many operands it needs; with 0 it takes any number, if it has a name for them.
    int operand_count = 0;
    std::vector<OptionSyntax> options = {};
    std::string footer = {};
};

std::vector<CommandSyntax> command_syntax();

/// Takes in the option `--name` of a command. Throws `BadUsage` for a bad value.
void set_option(Options& options, const std::string& command, const std::string& name,
                const std::string& value);

} // namespace reversi::tool
