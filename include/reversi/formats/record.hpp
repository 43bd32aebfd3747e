#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../board/dynamic_board.hpp"
#include "../board/scoring.hpp"

namespace reversi::inline v1 {

/// One ply of a record.
struct RecordedMove {
    /// It may be a pass.
    Move move = Move::pass();
    /// In discs, for the player who made the move.
    std::optional<double> score = std::nullopt;
    /// How long the player thought.
    std::optional<double> seconds = std::nullopt;
    /// The file's note on this move, in UTF-8.
    std::string comment = {};

    friend bool operator==(const RecordedMove&, const RecordedMove&) = default;
};

/// What a move is worth or, with no move, what the position is worth.
struct ScoredMove {
    /// None for the position itself.
    std::optional<Move> move = std::nullopt;
    /// In discs, for the side to move.
    double score = 0;

    friend bool operator==(const ScoredMove&, const ScoredMove&) = default;
};

/// What decided a game.
enum class Ending : unsigned char { played, resignation, timeout, agreement, forfeit };

/// The result that a record claims. It may differ from the board's, through komi or a clock.
struct StatedResult {
    /// Who won, as the record has it.
    Outcome outcome = Outcome::draw;
    /// Black's lead in discs, scored by the convention of the format that it was read from. With
    /// `Goal::fewest`, black leads by having fewer.
    std::optional<double> margin = std::nullopt;
    /// Whether the game was played out, or how it ended early.
    Ending ending = Ending::played;

    friend bool operator==(const StatedResult&, const StatedResult&) = default;
};

/// A fact that has no member of its own in `Record`, under the name that its file gave it.
struct Tag {
    std::string name = {};  ///< In UTF-8. A record may have several tags of one name.
    std::string value = {}; ///< In UTF-8.

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// A game or a position of any variant, with what a file says about it. Text is UTF-8, and is empty
/// where it is not known.
struct Record {
    /// The position before the first move. It carries the variant.
    DynamicBoard start = {};
    /// Readers give only legal moves, and put in the passes that a file leaves out.
    std::vector<RecordedMove> moves = {};
    ///@{
    /// The players' names.
    std::string black = {};
    std::string white = {};
    ///@}
    /// The tournament or match.
    std::string event = {};
    /// As the file wrote it.
    std::string date = {};
    /// The note on the whole game. Each move has its own.
    std::string comment = {};
    /// What the file claims. For the result on the board, use `final_board`.
    std::optional<StatedResult> result = std::nullopt;
    /// The scores of the last position, as OBF has them.
    std::vector<ScoredMove> scores = {};
    /// The file's other facts; at most `max_record_tags`.
    std::vector<Tag> tags = {};
    /// How many plies at the start were dealt, as in an XOT game, and not chosen by the players.
    int dealt_moves = 0;

    /// The value of the first tag of that name, valid until the record changes.
    [[nodiscard]] std::optional<std::string_view> tag(std::string_view name) const noexcept {
        for (const Tag& candidate : tags) {
            if (candidate.name == name)
                return candidate.value;
        }
        return std::nullopt;
    }

    friend bool operator==(const Record&, const Record&) = default;
};

} // namespace reversi::inline v1
