#include "tool/play/game_saver.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "tool/play/game_file.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

/// Far more than any one game takes.
constexpr std::size_t most_game_bytes = std::size_t{1} << 20;

/// With the undone moves, and without passes, which a file may leave out.
std::vector<Move> placements_of(const DynamicGame& game) {
    std::vector<Move> line{game.moves().begin(), game.moves().end()};
    line.insert(line.end(), game.undone_moves().begin(), game.undone_moves().end());
    std::erase(line, Move::pass());
    return line;
}

bool is_start_of(const DynamicGame& part, const DynamicGame& whole) {
    const std::vector<Move> first = placements_of(part);
    const std::vector<Move> all = placements_of(whole);
    return part.board(0) == whole.board(0) && first.size() <= all.size() &&
           std::equal(first.begin(), first.end(), all.begin());
}

/// For "game.ggf", the first of "game-2.ggf", "game-3.ggf" and so on that is not there.
std::string unused_name(const std::filesystem::path& name) {
    for (int number = 2;; ++number) {
        std::filesystem::path numbered = name;
        numbered.replace_filename(name.stem().string() + "-" + std::to_string(number) +
                                  name.extension().string());
        if (std::error_code ignored; !std::filesystem::exists(numbered, ignored))
            return numbered.string();
    }
}

} // namespace

void GameSaver::begin(const DynamicGame& game) {
    first_ = game;
    texts_.clear();
}

bool GameSaver::save(const std::string& path, const DynamicGame& game, const ViewOptions& names,
                     bool replaces_anything) {
    if (std::error_code ignored;
        followed_ && std::filesystem::equivalent(path, followed_->path(), ignored))
        return save_in(*followed_, game, names, replaces_anything);
    AtomicFile file{path};
    return save_in(file, game, names, replaces_anything);
}

void GameSaver::follow(const std::string& path, const DynamicGame& game, const ViewOptions& names) {
    name_ = path;
    followed_ = std::make_unique<AtomicFile>(path);
    if (!save_in(*followed_, game, names))
        throw Failure{path + " holds something other than this game; give --save another name" +
                      (lone_game(followed_->contents(most_game_bytes), rules_)
                           ? ", or go on with that game by --load " + path
                           : "")};
}

std::optional<std::string> GameSaver::keep_up(const DynamicGame& game, const ViewOptions& names) {
    if (save_in(*followed_, game, names))
        return std::nullopt;
    followed_ = std::make_unique<AtomicFile>(unused_name(name_));
    keep_up(game, names);
    return followed_->path();
}

bool GameSaver::may_replace(const AtomicFile& file, const DynamicGame& game) const {
    const std::string text = file.contents(most_game_bytes);
    if (text.empty() || texts_.contains(text))
        return true;
    const std::optional<DynamicGame> old =
        text.size() < most_game_bytes ? lone_game(text, rules_) : std::nullopt;
    return old && (is_start_of(*old, game) || is_start_of(*old, first_));
}

bool GameSaver::save_in(AtomicFile& file, const DynamicGame& game, const ViewOptions& names,
                        bool replaces_anything) {
    if (!replaces_anything && !may_replace(file, game))
        return false;
    file.replace(*texts_.insert(game_text(game, file.path(), names)).first);
    return true;
}

} // namespace reversi::tool
