#pragma once

#include <array>

#include "../engine/engine.hpp"

namespace reversi::inline v1::detail {

/// `Engine::analyze`, with the estimates shifted so that the best is the mean of the last two
/// depths'. A search flatters the side that moves last in it, by most of a disc. Left in a book,
/// that would make a line look better and worse by turns as it grows.
template <class B>
SearchResult steady_analysis(Engine<B>& engine, const B& board, const Limits& limits, int count) {
    std::array<Score, 2> last_two;
    Limits watched = limits;
    watched.progress = [&](const SearchResult& stage) {
        last_two = {last_two[1], stage.score};
        if (limits.progress)
            limits.progress(stage);
    };
    SearchResult result = engine.analyze(board, watched, count);
    if (result.depth < 2 || result.depth >= empty_count(board) || last_two[0].is_proven() ||
        last_two[1].is_proven() || result.moves[0].score.is_proven())
        return result;

    const int shift = (last_two[0].expected_hundredths() + last_two[1].expected_hundredths()) / 2 -
                      result.moves[0].score.expected_hundredths();
    for (RatedMove& rated : result.moves) {
        if (!rated.score.is_proven())
            rated.score = Score::hundredths(rated.score.expected_hundredths() + shift);
    }
    return result;
}

} // namespace reversi::inline v1::detail
