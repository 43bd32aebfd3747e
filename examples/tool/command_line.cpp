#include "tool/command_line.hpp"

#include <algorithm>
#include <filesystem>
#include <new>

#include <CLI/CLI.hpp>

#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/syntax.hpp"

namespace reversi::tool {
namespace {

void add_command(CLI::App& app, const CommandSyntax& syntax, Options& options) {
    CLI::App& command = *app.add_subcommand(syntax.name, syntax.help)->group("Commands");
    command.footer(syntax.footer);
    if (!syntax.operands.names.empty()) {
        const auto take = [&options](const CLI::results_t& words) {
            options.operands = words;
            return true;
        };
        CLI::Option& operands =
            *command.add_option(syntax.operands.names, take, syntax.operands.help);
        if (syntax.operand_count > 0)
            operands.expected(syntax.operand_count)->required();
        else
            operands.expected(1, -1)->allow_extra_args();
    }
    for (const OptionSyntax& option : syntax.options) {
        const std::string name = option.names.substr(0, option.names.find(',')).substr(2);
        const auto take = [&options, &syntax, name](const CLI::results_t& values) {
            try {
                set_option(options, syntax.name, name, values.empty() ? "" : values.back());
            } catch (const BadUsage& problem) {
                throw BadUsage{"--" + name + ": " + problem.what()};
            }
            return true;
        };
        if (option.value.empty())
            command.add_flag_callback(
                option.names, [take] { take({}); }, option.help);
        else
            command.add_option(option.names, take, option.help)
                ->type_name(option.value)
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
}

/// Whether a word is a board string, or a row of one, that would pass for an option.
bool begins_with_empty_square(const std::string& word) {
    const std::size_t cells = std::min(word.find_first_not_of("-.XOxo*BW"), word.size());
    return word.starts_with('-') && cells >= 4;
}

/// In reverse, as CLI11 wants them, and with a space in front of what is not an option.
/// `help COMMAND` stands for `COMMAND --help`.
std::vector<std::string> prepared(const std::vector<std::string>& arguments) {
    std::vector<std::string> words{arguments.rbegin(), arguments.rend()};
    if (words.back() == "help") {
        words.pop_back();
        words.insert(words.begin(), "--help");
    }
    for (std::string& word : words) {
        if (begins_with_empty_square(word))
            word.insert(0, 1, ' ');
    }
    return words;
}

/// Throws unless the line begins with a command, or asks for help or the version.
void require_command(const std::vector<std::string>& arguments,
                     const std::vector<CommandSyntax>& commands) {
    const std::string& word = arguments[arguments[0] == "help" && arguments.size() > 1 ? 1 : 0];
    const auto is_named = [&](const CommandSyntax& command) { return command.name == word; };
    if (word == "help" || word == "-h" || word == "--help" || word == "--version" ||
        std::any_of(commands.begin(), commands.end(), is_named))
        return;
    throw BadUsage{in_quotes(word) + " is not a command" +
                   (word.starts_with('-') ? "; options go after the command" : "")};
}

/// In place of CLI11's message, which lists the words backward and an option's value among them.
std::string about_extra_word(const CLI::App& command, const std::string& word) {
    if (word.size() > 1 && word.starts_with('-'))
        return command.get_name() + " has no option " + in_quotes(word);
    const bool has_output = command.get_option_no_throw("--output") != nullptr;
    return in_quotes(word) + " is more than " + command.get_name() + " takes" +
           (has_output ? "; to write a file, give -o FILE" : "");
}

/// Throws if what stands for a POSITION is plainly meant as something else.
void refuse_mistaken_position(const Options& options) {
    if (options.operands.size() != 1 || is_position(options.operands[0], options.rules))
        return;
    const std::string& word = options.operands[0];
    if (!word.empty() && word.size() <= 2 &&
        word.find_first_not_of("0123456789") == std::string::npos)
        throw Failure{in_quotes(word) + " is not a position; for a depth, give --depth " + word};
    if (std::error_code ignored; std::filesystem::is_regular_file(word, ignored))
        throw Failure{in_quotes(word) +
                      " is a file, not a position; solve, analyze and play --load read files"};
}

int parse_and_run(const std::vector<std::string>& arguments, const Console& console,
                  const PlayerFactory& factory) {
    Options options;
    if (arguments.empty())
        return run_welcome(options, console, factory);

    const std::vector<CommandSyntax> commands = command_syntax();
    require_command(arguments, commands);
    CLI::App app{"Plays, searches, solves and converts games of Reversi.", "reversi"};
    app.set_version_flag("--version", std::string{"reversi "} + version);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(32);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.footer("For a command's options: reversi COMMAND --help");
    for (const CommandSyntax& command : commands)
        add_command(app, command, options);
    try {
        app.parse(prepared(arguments));
    } catch (const CLI::ParseError& problem) {
        if (problem.get_exit_code() == 0)
            return app.exit(problem, console.out, console.err);
        const std::vector<std::string> extra = app.remaining(true);
        if (!extra.empty() && !app.get_subcommands().empty())
            throw BadUsage{about_extra_word(*app.get_subcommands()[0], extra[0])};
        if (problem.get_name() == "ArgumentMismatch" && problem.what()[0] == '-')
            throw BadUsage{arguments.back() + " needs a value"};
        throw BadUsage{problem.what()};
    }

    options.player.require_consistent();
    cap_isa(options.isa.value_or(Isa::avx512));
    if (options.isa && *options.isa != active_isa())
        warn(console, "this CPU or build has no " + to_string(*options.isa) + "; using " +
                          to_string(active_isa()));
    for (const CommandSyntax& command : commands) {
        if (!app.got_subcommand(command.name))
            continue;
        if (command.operands.names == "POSITION")
            refuse_mistaken_position(options);
        if (command.handles_interrupts)
            platform::catch_interrupts();
        return command.run(options, console, factory);
    }
    throw BadUsage{"a command is needed"};
}

} // namespace

int run_command_line(const std::vector<std::string>& arguments, const Console& console,
                     const PlayerFactory& factory) {
    try {
        const int status = parse_and_run(arguments, console, factory);
        if (!console.out.flush())
            throw Failure{"cannot write to standard output"};
        return status;
    } catch (const BadUsage& problem) {
        warn(console, problem.what());
        console.err << "For the usage, add --help.\n";
        return exit_usage;
    } catch (const std::bad_alloc&) {
        warn(console, "out of memory; try a smaller --memory");
    } catch (const std::exception& problem) {
        warn(console, problem.what());
    }
    return exit_failure;
}

} // namespace reversi::tool
