#include <doctest/doctest.h>
#include <reversi/eval/heuristic_evaluator.hpp>
#include <reversi/search/mcts.hpp>

#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <stdexcept>

#include "support/data.hpp"
#include "support/mcts.hpp"
#include "support/minimal_board.hpp"

using namespace reversi;

static_assert(PlayoutPolicyFor<Square (*)(const Board&, Random&), Board>);
static_assert(
    ModelFor<void (*)(std::span<const Board>, std::span<float>, std::span<float>), Board>);
static_assert(std::default_initializable<EvaluatorModel<Board, HeuristicEvaluator>>);

namespace {

// One type for every model here, so that few searchers are compiled.
using TestModel = std::function<void(std::span<const Board>, std::span<float>, std::span<float>)>;

/// Gives d3 five times the prior of any other move, and calls every position even.
void model_that_likes_d3(std::span<const Board> boards, std::span<float> priors,
                         std::span<float> /*values*/) {
    for (std::size_t i = 0; i < boards.size() * 64; ++i)
        priors[i] = i % 64 == 19 ? 5 : 1;
}

Mcts<Board, TestModel> mcts_with_model(MctsOptions options, TestModel model = model_that_likes_d3) {
    options.memory = 1 << 18;
    return make_mcts<Board>(std::move(model), options);
}

} // namespace

TEST_CASE("the integer curves of Mcts are close to the real ones") {
    constexpr double one = detail::fixed_one;
    for (std::uint64_t n = 1; n < std::uint64_t{1} << 40; n += n / 7 + 1) {
        const auto real = static_cast<double>(n);
        CHECK(std::abs(static_cast<double>(detail::fixed_log2(n)) / one - std::log2(real)) < 0.01);
        CHECK(std::abs(static_cast<double>(detail::fixed_root(n)) / one / std::sqrt(real) - 1) <
              0.01);
        CHECK(std::abs(static_cast<double>(detail::fixed_decay(n)) / one - std::exp2(-real / one)) <
              0.003);
    }
}

TEST_CASE("Mcts plays out by a user's policy") {
    int calls = 0;
    auto mcts = make_mcts<Board>([&](const Board& board, Random& random) {
        ++calls;
        const Square square = RandomPolicy{}(board, random);
        REQUIRE(board.legal_moves().contains(square));
        return square;
    });
    test::check_mcts_result(Board{}, mcts.search(Board{}, {.nodes = 10}));
    CHECK(calls > 500);
    CHECK(calls < 600);

    Random random{1};
    CHECK(validate(Board{}, RandomPolicy{}(test::MinimalBoard{Board{}}, random)));
}

TEST_CASE("a model gets batches of different positions that have moves") {
    std::size_t largest = 0;
    auto mcts = mcts_with_model({.batch_size = 8}, [&](auto boards, auto priors, auto values) {
        largest = (std::max)(largest, boards.size());
        CHECK(priors.size() == 64 * boards.size());
        CHECK(values.size() == boards.size());
        for (const Board& board : boards)
            CHECK(!board.legal_moves().empty());
        CHECK((boards.size() == 1 || boards[0] != boards[1]));
    });
    const Board stuck = parse_board<Board>(test::black_is_stuck).value();
    const SearchResult result = mcts.search(stuck, {.nodes = 300});
    test::check_mcts_result(stuck, result);
    CHECK(test::total_visits(result) == 300);
    CHECK(largest == 8);
}

TEST_CASE("visits follow a model's priors, until its values say otherwise") {
    const SearchResult even = mcts_with_model({}).search(Board{}, {.nodes = 400});
    CHECK(even.move == Move{test::at("d3")});
    CHECK(even.moves[0].prior == doctest::Approx(0.625).epsilon(0.001));
    CHECK(even.moves[0].visits > 3 * even.moves[1].visits);
    CHECK(even.moves[0].mean_value == 0);
    CHECK(mcts_with_model({}).search(Board{}, {.nodes = 0}).move == even.move);

    // Black is winning once e6 is taken, and losing before.
    const auto model = [](auto boards, auto priors, auto values) {
        model_that_likes_d3(boards, priors, values);
        for (std::size_t i = 0; i < boards.size(); ++i) {
            const bool is_black = boards[i].turn() == Color::black;
            values[i] = boards[i].at(test::at("e6")).has_value() == is_black ? 0.5F : -0.5F;
        }
    };
    const SearchResult result = mcts_with_model({}, model).search(Board{}, {.nodes = 400});
    CHECK(result.move == Move{test::at("e6")});
    CHECK(result.moves[0].mean_value == 0.5F);

    const SearchResult wide =
        mcts_with_model({.exploration = 64}, model).search(Board{}, {.nodes = 400});
    CHECK(wide.move == even.move);
}

TEST_CASE("Mcts takes wild numbers in its options") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    for (const float wild : {std::numeric_limits<float>::quiet_NaN(), infinity, -infinity}) {
        const MctsOptions options{.threads = -1,
                                  .batch_size = -1,
                                  .exploration = wild,
                                  .root_noise = wild,
                                  .temperature = wild};
        auto mcts =
            mcts_with_model(options, [](auto /*boards*/, auto /*priors*/, auto /*values*/) {});
        const SearchResult result = mcts.search(Board{}, {.nodes = 50});
        CHECK(validate(Board{}, result.line.at(0)));
        CHECK(result.moves[0].prior == 0.25F);
        CHECK(std::abs(result.moves[0].mean_value) <= 1);
    }
}

TEST_CASE("a model's priors mean the same on every scale") {
    for (const float scale : {1e-40F, 1e-12F, 0.01F, 1e4F, 1e36F}) {
        CAPTURE(scale);
        auto mcts = mcts_with_model({}, [&](auto /*boards*/, auto priors, auto /*values*/) {
            for (std::size_t i = 0; i < priors.size(); ++i)
                priors[i] = i % 64 == 19 ? 97 * scale : scale;
            priors[0] = 3e38F; // An illegal square's does not set the scale.
        });
        for (const RatedMove& rated : mcts.search(Board{}, {.nodes = 10}).moves)
            CHECK(std::abs(rated.prior - (rated.move == test::at("d3") ? 0.97F : 0.01F)) < 1e-4F);
    }
}

TEST_CASE("an answer is refused for a number out of range, but not for rounding") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    std::vector<float> priors(64);
    for (const float value : {-1.0F, 0.0F, 1.008F})
        CHECK(validate_answer(Board{}, priors, value));
    for (const float value : {-1.02F, 64.0F, infinity, -infinity, nan})
        CHECK(!validate_answer(Board{}, priors, value));
    for (const float prior : {-1e-9F, infinity, nan}) {
        priors[0] = prior;
        CHECK(validate_answer(Board{}, priors, 0));
        priors[19] = prior;
        CHECK(!validate_answer(Board{}, priors, 0));
        priors[19] = 0;
    }
}

TEST_CASE("root noise follows the seed, and does not build up") {
    const auto summary = [](std::uint64_t seed, double noise) {
        return test::mcts_summary(
            mcts_with_model({.seed = seed, .root_noise = noise}).search(Board{}, {.nodes = 100}));
    };
    CHECK(summary(1, 0) == summary(2, 0));
    CHECK(summary(1, 0.5) == summary(1, 0.5));
    CHECK(summary(1, 0.5) != summary(2, 0.5));

    auto mcts = mcts_with_model({.root_noise = 1});
    for (int i = 0; i < 2; ++i) {
        for (const RatedMove& rated : mcts.search(Board{}, {.nodes = 20}).moves)
            CHECK(rated.prior ==
                  doctest::Approx(rated.move == test::at("d3") ? 0.625 : 0.125).epsilon(0.001));
    }
}

TEST_CASE("temperature draws moves by a power of their visits") {
    for (const double temperature : {0.5, 1.0, 4.0}) {
        auto mcts = mcts_with_model({.temperature = temperature});
        const SearchResult tree = mcts.search(Board{}, {.nodes = 40});
        std::map<Square, int> drawn;
        for (int i = 0; i < 1'000; ++i)
            ++drawn[mcts.search(Board{}, {.nodes = 0}).line.at(0).square()];
        const auto weight = [&](const RatedMove& rated) {
            return std::pow(static_cast<double>(rated.visits), 1 / temperature);
        };
        double sum = 0;
        for (const RatedMove& rated : tree.moves)
            sum += weight(rated);
        for (const RatedMove& rated : tree.moves)
            CHECK(std::abs(drawn[rated.move.square()] / 1'000.0 - weight(rated) / sum) < 0.05);
    }
}

TEST_CASE("an evaluator becomes priors and a value") {
    const Board board = parse_game<Board>("f5d6")->board();
    // Each side is ten discs ahead while it holds c3, and otherwise even.
    const auto evaluator = [](const Board& position) {
        const std::optional<Color> owner = position.at(test::at("c3"));
        return Score::discs(!owner ? 0 : owner == position.turn() ? 10 : -10);
    };
    std::vector<float> priors(64);
    float value = 0;
    EvaluatorModel<Board, decltype(evaluator)>{evaluator}({&board, 1}, priors, {&value, 1});
    for (int index = 0; index < 64; ++index) {
        const Square square = Board::size().square(index);
        const float prior = priors[static_cast<std::size_t>(index)];
        CHECK((prior > 0) == board.legal_moves().contains(square));
        CHECK((prior == 1) == (square == test::at("c3")));
    }
    CHECK(value > 0.3F);
    CHECK(value < 1);
}

TEST_CASE("Mcts with an evaluator gives one result everywhere, and sound proofs") {
    using Minimal = test::MinimalBoard<Board>;
    const Board middle = test::random_position(Board{}, 30, 2);
    const std::string expected = test::mcts_summary(
        Mcts<Minimal, HeuristicEvaluator>{}.search(Minimal{middle}, {.nodes = 100}));
    Mcts<Board, HeuristicEvaluator> mcts;
    test::on_every_isa([&] {
        mcts.reset();
        CHECK(test::mcts_summary(mcts.search(middle, {.nodes = 100})) == expected);
    });
    for (const test::SolvedRow& row : test::of_size(test::endgames(), Board::size())) {
        const Board board = board_cast<Board>(row.board).value();
        CHECK(mcts.search(board, {.nodes = 1'000'000}).score == test::proof_of(row.discs));
    }
}

TEST_CASE("a model on several threads may throw, and the next search is sound") {
    std::atomic<int> calls{0};
    auto mcts = mcts_with_model({.threads = 3}, [&](auto boards, auto priors, auto values) {
        if (++calls == 10)
            throw std::runtime_error{"the network failed"};
        model_that_likes_d3(boards, priors, values);
    });
    CHECK_THROWS_AS(mcts.search(Board{}), std::runtime_error);
    const SearchResult result = mcts.search(Board{}, {.nodes = 3'000});
    test::check_mcts_result(Board{}, result);
    CHECK(test::total_visits(result) == 3'000);
}

TEST_CASE("an evaluator as a model is not asked about a position where the mover must pass") {
    // Black's c1 leaves white no move, and black another.
    const Board board = parse_board<Board>("XO------XO" + std::string(54, '-') + " X").value();
    REQUIRE(must_pass(after_unchecked(board, Square{2, 0})));
    const auto evaluator = [](const Board& asked) {
        CHECK(!asked.legal_moves().empty());
        return Score::discs(10 * margin(asked, asked.turn()));
    };
    std::vector<float> priors(64);
    float value = 0;
    EvaluatorModel<Board, decltype(evaluator)>{evaluator}({&board, 1}, priors, {&value, 1});
    CHECK(priors[2] == 1);
    CHECK(value > 0.5F);
}

TEST_CASE("threads of Mcts back up each value for the right player") {
    // Black is winning, whatever is played.
    const auto model = [](auto boards, auto /*priors*/, auto values) {
        for (std::size_t i = 0; i < boards.size(); ++i)
            values[i] = boards[i].turn() == Color::black ? 0.5F : -0.5F;
    };
    for (const int batch_size : {1, 16}) {
        auto mcts = mcts_with_model({.threads = 3, .batch_size = batch_size}, model);
        const SearchResult result = mcts.search(Board{}, {.depth = 8, .nodes = 5'000});
        CHECK(test::total_visits(result) == 5'000);
        for (const RatedMove& rated : result.moves)
            CHECK(rated.mean_value == 0.5F);
    }
}
