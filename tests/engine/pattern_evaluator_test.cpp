// These are with the engine's tests so that the weights are compiled once.
#include <doctest/doctest.h>
#include <reversi/engine.hpp>
#include <reversi/eval/built_in_weights.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <future>
#include <string>
#include <string_view>
#include <vector>

#include "support/data.hpp"
#include "support/searching.hpp"
#include "support/weights.hpp"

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
    check_patterns<10>();
}

TEST_CASE("weights give the same estimates however and on whatever threads they are unpacked") {
    const auto game = test::random_game(BitBoard<6>{}, 3);
    const auto estimates = [&](const PatternEvaluator<6>& evaluator, bool is_backward) {
        std::vector<Score> scores(static_cast<std::size_t>(game.ply()));
        for (int i = 0; i < game.ply(); ++i) {
            const int ply = is_backward ? game.ply() - 1 - i : i;
            scores[static_cast<std::size_t>(ply)] = evaluator(game.board(ply));
        }
        return scores;
    };
    const PatternEvaluator<6> whole = trained_evaluator<6>();
    whole.unpack();
    release_weights();
    auto backward =
        std::async(std::launch::async, [&] { return estimates(trained_evaluator<6>(), true); });
    CHECK(estimates(trained_evaluator<6>(), false) == estimates(whole, false));
    CHECK(backward.get() == estimates(whole, false));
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

TEST_CASE("a weight with stretches is its own part and the stretches of both its images") {
    const detail::Layout& layout = detail::layout_of<4>;
    const detail::SharedEntries shared{layout};
    const auto weight_of = shared.weights_by_entry();
    // The first shape is an edge with its X-squares: six squares, and so two stretches.
    const std::size_t entry = 1 + 2 * 3 + 1 * 81;
    const std::size_t image = 1 * 243 + 2 * 81 + 1 * 3;
    REQUIRE(weight_of[entry] == weight_of[image]);
    detail::BitWriter anchors;
    for (std::size_t table = 0; table < layout.anchor_count(); ++table) {
        for (std::size_t i = 0; i < detail::stretch_value_count(layout); ++i)
            anchors.write_signed(i == entry % 243 ? 40 : i == 243 + image / 3 ? -12 : 0);
        anchors.write_code(weight_of[entry]);
        anchors.write_signed(3);
        for (std::size_t left = shared.weight_count - weight_of[entry] - 1;;) {
            anchors.write_code(std::min<std::size_t>(left, detail::largest_code));
            if (left <= detail::largest_code)
                break;
            anchors.write_signed(0);
            left -= detail::largest_code + 1;
        }
    }
    auto stored = detail::decode_weights(detail::encode_weights({layout}, anchors.bytes));
    REQUIRE(stored);
    // Each table adds (40 - 12) / 4 + 3 to the one that it is coded against.
    const std::array<int, 4> expected{10, 20, 20, 30};
    REQUIRE(layout.anchor_count() == expected.size());
    for (std::size_t table = 0; table < expected.size(); ++table) {
        std::vector<std::int8_t> entries(weight_of.size());
        stored->unpack_anchor(table, entries.data());
        CHECK(entries[entry] == expected[table]);
        CHECK(entries[image] == expected[table]);
        CHECK(entries[0] == 0);
    }
}

TEST_CASE("version 1 of the weights file keeps its meaning") {
    // Made-up weights over the whole range. If this fails, users' own files have changed meaning.
    Random random{1};
    const std::string file =
        test::first_version_weights(8, [&] { return random.below(255) - 127; });
    CHECK(detail::weights_checksum(file) == 10649302424452309784U);
    const PatternEvaluator<8> evaluator = PatternEvaluator<8>::load(file).value();
    const Game<Board> game = test::random_game(Board{}, 1);
    int sum = 0;
    for (int ply = 0; ply < game.ply(); ++ply)
        sum += (ply + 1) * evaluator(game.board(ply)).in_hundredths().value();
    CHECK(sum == 3710880);

    const std::string large =
        test::first_version_weights(10, [&] { return random.below(255) - 127; });
    const PatternEvaluator<10> on_ten = PatternEvaluator<10>::load(large).value();
    const Game<BitBoard<10>> longer = test::random_game(BitBoard<10>{}, 1);
    sum = 0;
    for (int ply = 0; ply < longer.ply(); ++ply)
        sum += (ply + 1) * on_ten(longer.board(ply)).in_hundredths().value();
    CHECK(sum == 8357714);
}

TEST_CASE("a weights file brings shapes of its own") {
    // The corners, and the center as one shape. Every weight is in the first table, and the others
    // are coded as no change from it.
    detail::Layout layout{Variant{{6, 6}}, 20, false};
    REQUIRE(layout.add({{0, 0}}));
    REQUIRE(layout.add({{2, 2}, {3, 2}, {3, 3}, {2, 3}}));
    const detail::SharedEntries shared{layout};
    const auto weight_of = shared.weights_by_entry();
    std::vector<int> weights(layout.anchor_count() * shared.weight_count);
    weights[weight_of[2]] = 24;     // A corner of the mover's.
    weights[weight_of[0]] = -16;    // One of the opponent's.
    weights[weight_of[3 + 40]] = 8; // An empty center.
    detail::BitWriter anchors;
    for (const int weight : weights)
        anchors.write_signed(weight);
    const auto evaluator =
        PatternEvaluator<6>::load(
            detail::encode_weights({layout, detail::Coding::each}, anchors.bytes))
            .value();
    const auto rate = [&](std::string_view text) {
        return evaluator(parse_board<BitBoard<6>>(text).value()).in_discs();
    };
    CHECK(rate("XO---X ------ --OX-- --XO-- ------ O----- X") == 3 + 3 - 2);
    CHECK(rate("XO---- ------ ------ ------ ------ ------ X") == 3 + 1);
}

TEST_CASE("shapes that cannot be used are refused") {
    using namespace std::string_literals;
    std::string crowded = "\6\0\21"s;
    for (int kind = 0; kind < 17; ++kind)
        crowded += "\1\1"; // Eight places each.
    for (const std::string& layout :
         {"\3\0\0"s, "\6\30\0"s, "\6\2\3\0"s, "\6\0\1\0"s, "\6\0\1\1\44"s, "\6\0\1\2\5\5"s,
          "\6\0\1\13\0\1\2\3\4\5\6\7\10\11\12"s, crowded})
        CHECK(PatternEvaluator<6>::load(detail::seal_weights(3, 6, layout)).error().cause() ==
              "the weights file is damaged: its shapes cannot be used");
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
    CHECK(code(changed(5)) == ErrorCode::unsupported);
    CHECK(code(changed(10)) == ErrorCode::damaged);
    CHECK(code(changed(file.size() / 2)) == ErrorCode::damaged);
    CHECK(code(detail::encode_weights({detail::layout_of<6>}, "")) == ErrorCode::damaged);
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
