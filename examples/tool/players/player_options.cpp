#include "tool/players/player_options.hpp"

#include "tool/support/failure.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

std::string name_of(Searcher searcher) {
    return std::string{split(searcher_names, '|')[static_cast<std::size_t>(searcher)]};
}

} // namespace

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
