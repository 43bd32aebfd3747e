#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "tool/play/board_view.hpp"
#include "tool/support/files.hpp"
#include "tool/support/position.hpp"

namespace reversi::tool {

/// Saves the game that is being played, but unasked only over a file that holds nothing else: one
/// with this game as it was loaded or saved, or with its first moves. What fails throws `Failure`.
class GameSaver {
public:
    GameSaver(const DynamicGame& game, const Rules& rules) : rules_(rules), first_(game) {}

    /// From now on, "this game" is another.
    void begin(const DynamicGame& game);

    /// False, with nothing written, if the file holds something else and is not to be replaced.
    bool save(const std::string& path, const DynamicGame& game, const ViewOptions& names,
              bool replaces_anything);

    /// Saves to a file, and holds it for `keep_up`. Fails if it holds something else.
    void follow(const std::string& path, const DynamicGame& game, const ViewOptions& names);

    /// Saves to that file again. If it now holds something else, as it does once another game has
    /// begun, this goes on in a numbered file beside it, and gives that name.
    std::optional<std::string> keep_up(const DynamicGame& game, const ViewOptions& names);

private:
    [[nodiscard]] bool may_replace(const AtomicFile& file, const DynamicGame& game) const;
    bool save_in(AtomicFile& file, const DynamicGame& game, const ViewOptions& names,
                 bool replaces_anything = false);

    Rules rules_;
    /// This game when it was begun or loaded.
    DynamicGame first_;
    /// What has been written of it since.
    std::set<std::string> texts_;
    /// What `follow` was given.
    std::string name_;
    std::unique_ptr<AtomicFile> followed_;
};

} // namespace reversi::tool
