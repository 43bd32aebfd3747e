#include "tool/match/player_spec.hpp"

#include "tool/command_line.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

void set_kind(PlayerSpec& spec, std::string_view kind) {
    if (kind == "gtp" || kind == "nboard") {
        spec.protocol = kind == "gtp" ? Protocol::gtp : Protocol::nboard;
    } else if (kind == "easy" || kind == "medium" || kind == "hard" || kind == "expert") {
        spec.options.level = parse_choice<Level>(kind, level_names);
    } else {
        try {
            spec.options.searcher = parse_choice<Searcher>(kind, searcher_names);
        } catch (const BadUsage& problem) {
            throw BadUsage{std::string{problem.what()} +
                           "; a player may also be a level, gtp:COMMAND or nboard:COMMAND"};
        }
    }
}

void set_setting(PlayerSpec& spec, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
        throw BadUsage{"expected KEY=VALUE, not " + in_quotes(setting)};
    const std::string key = lower_case(trim(setting.substr(0, equals)));
    const std::string value{trim(setting.substr(equals + 1))};
    parse_name(key, "level|strength|book|weights|depth|nodes|time|clock|seed|memory|threads|"
                    "variety|greed|edges|carelessness|name");
    if (key == "name")
        spec.name = printable(value);
    else if (key == "clock")
        spec.clock = parse_clock(value);
    else if (spec.protocol == Protocol::gtp && key != "time")
        throw BadUsage{"GTP can set only time and clock; put the rest in the command"};
    else if (spec.protocol == Protocol::nboard && key != "depth")
        throw BadUsage{"NBoard can set only depth and clock; put the rest in the command"};
    else
        set_player_option(spec.options, key, value);
}

void inherit_limits(PlayerSpec& spec, const Options& match) {
    PlayerOptions& options = spec.options;
    if (options.has_limit() || options.has_level_or_strength() || spec.clock)
        return;
    spec.clock = match.match.clock;
    options.depth = match.player.depth;
    if (spec.protocol != Protocol::none)
        return;
    options.nodes = match.player.nodes;
    options.time = match.player.time;
}

PlayerSpec read_spec(std::string_view text, const Options& match) {
    PlayerSpec spec{
        .name = printable(text), .timeout = match.match.timeout, .verbose = match.match.verbose};
    if (match.player.memory)
        spec.options.memory = *match.player.memory / static_cast<std::size_t>(match.player.threads);
    const std::size_t colon = text.find(':');
    std::vector<std::string_view> settings = split(text.substr(0, colon), ',');
    set_kind(spec, lower_case(trim(settings[0])));
    settings.erase(settings.begin());
    if (spec.protocol == Protocol::none && spec.options.searcher == Searcher::engine) {
        spec.options.book = match.player.book;
        spec.options.weights = match.player.weights;
    }

    const std::string_view rest = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    if (spec.protocol != Protocol::none) {
        spec.command = split_command(rest);
        if (spec.command.empty())
            throw BadUsage{"expected a colon, and the command that starts the engine"};
    } else if (!rest.empty()) {
        for (const std::string_view setting : split(rest, ','))
            settings.push_back(setting);
    }
    for (const std::string_view setting : settings)
        set_setting(spec, setting);
    inherit_limits(spec, match);
    spec.options.require_consistent();
    return spec;
}

} // namespace

PlayerSpec parse_player_spec(std::string_view text, const Options& match) {
    try {
        return read_spec(text, match);
    } catch (const BadUsage& problem) {
        throw BadUsage{"player " + in_quotes(text) + ": " + problem.what()};
    }
}

std::vector<std::string> split_command(std::string_view text) {
    std::vector<std::string> words;
    bool in_word = false;
    char open_quote = 0;
    for (const char letter : text) {
        if (open_quote == 0 && (letter == ' ' || letter == '\t')) {
            in_word = false;
            continue;
        }
        if (!in_word)
            words.emplace_back();
        in_word = true;
        if (letter == open_quote)
            open_quote = 0;
        else if (open_quote == 0 && (letter == '"' || letter == '\''))
            open_quote = letter;
        else
            words.back().push_back(letter);
    }
    if (open_quote != 0)
        throw BadUsage{"the command has a quotation mark that is not closed"};
    return words;
}

} // namespace reversi::tool
