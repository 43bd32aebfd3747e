// These are with the engine's tests so that the weights are compiled once.
#include <doctest/doctest.h>
#include <reversi/engine.hpp>
#include <reversi/eval/built_in_weights.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>

#include "support/data.hpp"
#include "support/searching.hpp"

using namespace reversi;

namespace {

template <int N>
void check_patterns() {
    const PatternEvaluator<N> evaluator = trained_evaluator<N>();
    static_assert(IncrementalEvaluatorFor<PatternEvaluator<N>, BitBoard<N>>);
    static_assert(CalibratedEvaluator<PatternEvaluator<N>>);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto game =
            test::random_game(BitBoard<N>{seed % 2 == 0 ? Start::fixed : Start::open}, seed);
        auto state = evaluator.prepare(game.board(0));
        for (int ply = 1; ply <= game.ply(); ++ply) {
            const BitBoard<N>& board = game.board(ply);
            state = evaluator.update(state, game.board(ply - 1), board);
            REQUIRE(state == evaluator.prepare(board));
            for (const Symmetry symmetry : symmetries(board.size()))
                REQUIRE(evaluator(transformed(board, symmetry)) == evaluator(board, state));
        }
    }
}

std::string file_for_6x6() {
    return detail::unpack_text(detail::weights_6x6);
}

} // namespace

TEST_CASE("patterns updated move by move equal fresh ones, and ignore mirroring") {
    check_patterns<6>();
    check_patterns<8>();
}

TEST_CASE("the trained evaluator is near the exact margins") {
    const PatternEvaluator<8> evaluator = trained_evaluator();
    const auto rows = test::obf_rows(test::data_path("end14.obf"));
    double error = 0;
    double guessing_even = 0;
    for (const test::ObfRow& row : rows) {
        error += std::abs(evaluator(row.board).in_discs().value() - row.margin);
        guessing_even += std::abs(row.margin);
    }
    CHECK(error / static_cast<double>(rows.size()) < 7);
    CHECK(error < guessing_even / 2);
    CHECK(evaluator.spread(30, 2, 10) > evaluator.spread(30, 6, 10));
}

TEST_CASE("a weights file survives a round trip") {
    const std::string file = file_for_6x6();
    const detail::StoredWeights stored =
        detail::decode_weights<6>(file, detail::shared_entries<6>()).value();
    CHECK(detail::encode_weights(stored, 6) == file);
}

TEST_CASE("version 1 of the weights file keeps its meaning") {
    // Made-up weights over the whole range. If this fails, users' own files have changed meaning.
    detail::StoredWeights stored;
    Random random{1};
    stored.anchors.resize(detail::Phases<8>::anchor_tables);
    for (auto& table : stored.anchors) {
        table.resize(detail::shared_entries<8>().weight_count);
        for (std::int8_t& weight : table)
            weight = static_cast<std::int8_t>(random.below(255) - 127);
    }
    const std::string file = detail::encode_weights(stored, 8);
    CHECK(detail::weights_checksum(file) == 10649302424452309784U);
    const PatternEvaluator<8> evaluator = PatternEvaluator<8>::load(file).value();
    const Game<Board> game = test::random_game(Board{}, 1);
    int sum = 0;
    for (int ply = 0; ply < game.ply(); ++ply)
        sum += (ply + 1) * evaluator(game.board(ply)).in_hundredths().value();
    CHECK(sum == 3710880);
}

TEST_CASE("a damaged or mismatched weights file is refused") {
    const std::string file = file_for_6x6();
    const auto code = [](const std::string& bytes) {
        const Expected<PatternEvaluator<6>> loaded = PatternEvaluator<6>::load(bytes);
        REQUIRE(!loaded);
        return loaded.error().code();
    };
    const auto changed = [&](std::size_t at) {
        std::string bytes = file;
        bytes[at] = static_cast<char>(bytes[at] ^ 2);
        return bytes;
    };
    CHECK(code("") == ErrorCode::damaged);
    CHECK(code(file.substr(0, 9)) == ErrorCode::damaged);
    CHECK(code(file.substr(0, file.size() - 1)) == ErrorCode::damaged);
    CHECK(code(file + "\n") == ErrorCode::damaged);
    CHECK(code(file + std::string(8 << 20, ' ')) == ErrorCode::too_large);
    CHECK(code(changed(0)) == ErrorCode::damaged);
    CHECK(code(changed(4)) == ErrorCode::unsupported);
    CHECK(code(changed(10)) == ErrorCode::damaged);
    CHECK(code(changed(file.size() / 2)) == ErrorCode::damaged);
    CHECK(code(detail::encode_weights({}, 6)) == ErrorCode::damaged);
    CHECK(PatternEvaluator<8>::load(file).error().code() == ErrorCode::bad_size);
}

TEST_CASE("AlphaBeta prunes with the trained evaluator only when asked, and never a proof") {
    const Board board = test::random_position(Board{}, 36, 2);
    auto plain = make_alpha_beta<Board>(trained_evaluator(), {.scoring = Scoring::tournament});
    auto selective = make_alpha_beta<Board>(trained_evaluator(),
                                            {.scoring = Scoring::tournament, .selective = true});
    CHECK(plain.search(board, {.depth = 4}).score ==
          make_negamax<Board>(trained_evaluator()).search(board, {.depth = 4}).score);
    CHECK(2 * selective.search(board, {.depth = 9}).nodes <
          plain.search(board, {.depth = 9}).nodes);

    const auto rows = test::obf_rows(test::data_path("end14.obf"));
    for (std::size_t i = 0; i < 5; ++i) {
        CHECK(!selective.search(rows[i].board, {.depth = 13}).score.exact_margin());
        test::require_exact(rows[i].board, selective.search(rows[i].board, {.depth = 14}),
                            rows[i].margin, Scoring::tournament);
    }
}
