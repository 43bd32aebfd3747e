#include "tool/players/player_options.hpp"

#include <utility>

#include "tool/support/failure.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

std::string name_of(Searcher searcher) {
    return std::string{split(searcher_names, '|')[static_cast<std::size_t>(searcher)]};
}

/// In single quotation marks, within which a shell takes all but another one as it stands.
std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char letter : printable(text))
        word += letter == '\'' ? "'\\''" : std::string{letter};
    return word + "'";
}

} // namespace

void PlayerOptions::require_consistent() const {
    if (const Expected<void> verdict =
            validate(EngineOptions{.level = level, .variety = variety, .strength = strength});
        !verdict)
        throw BadUsage{verdict.error().message()};
    if (searcher != Searcher::engine && (has_level_or_strength() || variety != 0))
        throw BadUsage{"only the engine has a level, a strength and a variety; give " +
                       name_of(searcher) + " a depth, nodes or a time"};
    if (searcher != Searcher::engine && book && book->name != "none")
        throw BadUsage{"only the engine plays from a book"};
    if (searcher != Searcher::engine && weights)
        throw BadUsage{"only the engine takes weights"};
    if (searcher != Searcher::engine && character != Character{})
        throw BadUsage{"only the engine has greed, edges and carelessness"};
    if (threads > 1 && !can_use_threads())
        throw BadUsage{name_of(searcher) + " runs on one thread"};
}

std::string PlayerOptions::strength_flags() const {
    std::string flags = searcher == Searcher::engine ? "" : " --searcher " + name_of(searcher);
    if (level)
        flags += " --level " + to_string(*level);
    if (strength)
        flags += " --strength " + std::to_string(*strength);
    if (depth)
        flags += " --depth " + std::to_string(*depth);
    if (nodes)
        flags += " --nodes " + std::to_string(*nodes);
    if (time) {
        const auto count = *time / std::chrono::microseconds{1};
        flags += " --time " + (count % 1000 == 0 ? std::to_string(count / 1000) + "ms"
                                                 : std::to_string(count) + "us");
    }
    for (const auto& [flag, value] :
         {std::pair{" --greed ", character.greed}, std::pair{" --edges ", character.edges},
          std::pair{" --carelessness ", character.carelessness}}) {
        if (value != 0)
            flags += flag + std::to_string(value);
    }
    if (weights)
        flags += " --weights " + shell_word(weights->name);
    return book && !book->name.empty() ? flags + " --book " + shell_word(book->name) : flags;
}

std::string PlayerOptions::name() const {
    if (strength)
        return name_of(searcher) + " (strength " + std::to_string(*strength) + ")";
    return name_of(searcher) + (level ? " (" + to_string(*level) + ")" : "");
}

} // namespace reversi::tool
