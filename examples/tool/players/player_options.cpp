#include "tool/players/player_options.hpp"

#include <cmath>

#include "tool/support/failure.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

const std::initializer_list<std::string_view> searcher_names = {
    "engine", "alpha-beta", "negamax", "mcts", "mcts-trained", "random", "most-flips"};

std::string name_of(Searcher searcher) {
    return std::string{searcher_names.begin()[static_cast<int>(searcher)]};
}

int parse_variety(std::string_view text) {
    const std::optional<double> discs = to_decimal(text);
    if (!discs || *discs < 0 || *discs > 10)
        throw BadUsage{"expected a number of discs from 0 to 10, such as 0.5, not " +
                       in_quotes(text)};
    return static_cast<int>(std::lround(*discs * 100));
}

} // namespace

bool PlayerOptions::set(std::string_view key, std::string_view value) {
    if (key == "searcher")
        searcher = parse_choice<Searcher>(value, searcher_names);
    else if (key == "level")
        level = parse_choice<Level>(value, {"easy", "medium", "hard", "expert"});
    else if (key == "depth")
        depth = parse_int(value, 0, 1000);
    else if (key == "nodes")
        nodes = parse_count(value);
    else if (key == "time")
        time = parse_duration(value);
    else if (key == "seed")
        seed = parse_seed(value);
    else if (key == "memory")
        memory = parse_memory(value);
    else if (key == "threads")
        threads = parse_int(value, 1, 64);
    else if (key == "variety")
        variety = parse_variety(value);
    else
        return false;
    return true;
}

void PlayerOptions::require_consistent() const {
    if (searcher != Searcher::engine && (level || variety != 0))
        throw BadUsage{"only the engine has a level and a variety; give " + name_of(searcher) +
                       " a depth, nodes or a time"};
    if (threads > 1 && !can_use_threads())
        throw BadUsage{name_of(searcher) + " runs on one thread"};
}

std::string PlayerOptions::strength_flags() const {
    std::string flags = searcher == Searcher::engine ? "" : " --searcher " + name_of(searcher);
    if (level)
        flags += " --level " + to_string(*level);
    if (depth)
        flags += " --depth " + std::to_string(*depth);
    if (nodes)
        flags += " --nodes " + std::to_string(*nodes);
    if (time) {
        const auto count = *time / std::chrono::microseconds{1};
        flags += " --time " + (count % 1000 == 0 ? std::to_string(count / 1000) + "ms"
                                                 : std::to_string(count) + "us");
    }
    return flags;
}

std::string PlayerOptions::name() const {
    return name_of(searcher) + (level ? " (" + to_string(*level) + ")" : "");
}

} // namespace reversi::tool
