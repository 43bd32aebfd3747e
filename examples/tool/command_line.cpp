#include "tool/command_line.hpp"

#include <algorithm>
#include <filesystem>
#include <new>

#include "tool/platform/platform.hpp"
#include "tool/syntax.hpp"

namespace reversi::tool {
namespace {

/// Whether a position, or a row of one, would pass for an option or for CLI11's list in brackets.
bool looks_like_syntax(const std::string& word) {
    const std::size_t cells = std::min(word.find_first_not_of("-.=XOxo*BW"), word.size());
    return (word.starts_with('-') && cells >= 4) ||
           (word.starts_with('[') && word.ends_with(']') && word.find('"') != std::string::npos);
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
        if (looks_like_syntax(word))
            word.insert(0, 1, ' ');
    }
    return words;
}

/// The command that the line begins with; null if it asks for help or the version instead.
const CommandSyntax* command_of(const std::vector<std::string>& arguments) {
    const std::string& word = arguments[arguments[0] == "help" && arguments.size() > 1 ? 1 : 0];
    for (const CommandSyntax& command : command_syntax) {
        if (command.name == word)
            return &command;
    }
    if (word == "help" || word == "-h" || word == "--help" || word == "--version")
        return nullptr;
    throw BadUsage{in_quotes(word) + " is not a command" +
                   (word.starts_with('-') ? "; options go after the command" : "")};
}

/// In place of CLI11's message, which lists the words backward and an option's value among them.
std::string about_extra_word(const CLI::App& command, const std::string& word) {
    if (!command.get_subcommands().empty())
        return about_extra_word(*command.get_subcommands()[0], word);
    if (command.get_name() == "book")
        return "book needs one of build, probe and merge, not " + in_quotes(word);
    if (word.size() > 1 && word.starts_with('-'))
        return command.get_name() + " has no option " + in_quotes(word);
    const bool has_output = command.get_option_no_throw("--output") != nullptr;
    return in_quotes(word) + " is more than " + command.get_name() + " takes" +
           (has_output ? "; to write a file, give -o FILE" : "");
}

int parse_and_run(const std::vector<std::string>& arguments, const Console& console,
                  const PlayerFactory& factory) {
    Options options;
    if (arguments.empty())
        return run_welcome(options, console, factory);

    const CommandSyntax* const chosen = command_of(arguments);
    CLI::App app{"Plays, searches, solves and converts games of Reversi.", "reversi"};
    app.set_version_flag("--version", std::string{"reversi "} + version);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(32);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    for (const CommandSyntax& command : command_syntax) {
        CLI::App& own = *app.add_subcommand(command.name, command.help)->group("Commands");
        // Declaring every command's options takes milliseconds.
        if (chosen == nullptr || chosen == &command)
            (Syntax{own, options}.*command.declare)();
    }
    app.footer("For a command's options: reversi COMMAND --help");
    try {
        app.parse(prepared(arguments));
    } catch (const CLI::ParseError& problem) {
        if (problem.get_exit_code() == 0)
            return app.exit(problem, console.out, console.err);
        const std::vector<std::string> extra = app.remaining(true);
        if (!extra.empty() && !app.get_subcommands().empty())
            throw BadUsage{about_extra_word(app, extra[0])};
        if (problem.get_name() == "ArgumentMismatch" && problem.what()[0] == '-')
            throw BadUsage{arguments.back() + " needs a value"};
        throw BadUsage{problem.what()};
    }
    if (chosen == nullptr)
        throw BadUsage{"a command is needed"};

    options.player.require_consistent();
    if (std::error_code ignored;
        (options.record || options.shard.count > 1) && !options.output.empty() &&
        std::filesystem::equivalent(options.output, options.operands.at(0), ignored))
        throw BadUsage{"a part of " + options.output +
                       " cannot replace the whole; give another output"};
    cap_isa(options.isa.value_or(Isa::avx512));
    if (options.isa && *options.isa != active_isa())
        warn(console, "this CPU or build has no " + to_string(*options.isa) + "; using " +
                          to_string(active_isa()));
    if (chosen->handles_interrupts)
        platform::catch_interrupts();
    return chosen->run(options, console, factory);
}

} // namespace

void set_player_option(PlayerOptions& player, const std::string& key, const std::string& value) {
    Options options{.player = player};
    CLI::App app;
    Syntax{app, options}.player();
    app.get_option("--" + key)->add_result(value)->run_callback();
    player = options.player;
}

int run_command_line(const std::vector<std::string>& arguments, const Console& console,
                     const PlayerFactory& factory) {
    try {
        const int status = parse_and_run(arguments, console, factory);
        flush_output(console);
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
