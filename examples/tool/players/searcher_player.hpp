// The adaptor from a searcher on any board type to `Player`.
#pragma once

#include <memory>
#include <utility>

#include <reversi/reversi.hpp>

#include "tool/players/player.hpp"

namespace reversi::tool {

template <class B, class S>
class SearcherPlayer : public Player {
public:
    explicit SearcherPlayer(S searcher) : searcher_(std::move(searcher)) {}

    SearchResult search(const DynamicBoard& board, const Limits& limits) override {
        return searcher_.search(board_cast<B>(board).value(), limits);
    }

    SearchResult analyze(const DynamicBoard& board, const Limits& limits, int count) override {
        return searcher_.analyze(board_cast<B>(board).value(), limits, count);
    }

    [[nodiscard]] Scoring scoring() const override { return searcher_.scoring(); }
    void reset() override { searcher_.reset(); }

protected:
    S searcher_;
};

template <class B, class S>
std::unique_ptr<Player> as_player(S searcher) {
    return std::make_unique<SearcherPlayer<B, S>>(std::move(searcher));
}

/// The sizes that people play get a `BitBoard`, and all the others share `DynamicBoard`, since
/// every type is another searcher to compile.
inline bool has_own_board_type(Size size) {
    return size == Size{6, 6} || size == Size{8, 8} || size == Size{10, 10};
}

/// Calls `make` with a board of the type that serves `size`.
template <class Make>
std::unique_ptr<Player> for_board_type(Size size, Make make) {
    if (!has_own_board_type(size))
        return make(DynamicBoard{});
    return size.width == 6   ? make(BitBoard<6>{})
           : size.width == 8 ? make(Board{})
                             : make(BitBoard<10>{});
}

} // namespace reversi::tool
