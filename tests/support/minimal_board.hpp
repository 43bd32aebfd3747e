#pragma once

#include <reversi/rules.hpp>

#include <optional>
#include <vector>

namespace reversi::test {

/// A user's board: what the concept asks for and nothing more, not even a default constructor.
template <class Inner>
class MinimalBoard {
public:
    explicit MinimalBoard(const Inner& inner) : inner_(inner) {}

    [[nodiscard]] Size size() const { return inner_.size(); }
    [[nodiscard]] Color turn() const { return inner_.turn(); }
    [[nodiscard]] std::optional<Color> at(Square square) const { return inner_.at(square); }

    [[nodiscard]] std::vector<Square> legal_moves() const {
        const auto moves = inner_.legal_moves();
        return {moves.begin(), moves.end()};
    }

    void play_unchecked(Move move) { inner_.play_unchecked(move); }
    bool operator==(const MinimalBoard&) const = default;

private:
    Inner inner_;
};

} // namespace reversi::test
