// The public names of bulk/, eval/, search/ and engine/. Calls to the tuned searchers, which are
// slow to compile and have tests of their own, are only checked for their form.
#include <reversi/engine.hpp>

#include <doctest/doctest.h>

#include <array>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

using namespace reversi;
using namespace std::chrono_literals;

namespace api {

using Tiny = BitBoard<4>;

/// No more than a board must have.
struct OwnBoard {
    Tiny inner;

    [[nodiscard]] Size size() const { return Tiny::size(); }
    [[nodiscard]] Color turn() const { return inner.turn(); }
    [[nodiscard]] std::optional<Color> at(Square square) const { return inner.at(square); }
    [[nodiscard]] SquareSet<4> legal_moves() const { return inner.legal_moves(); }
    void play_unchecked(Move move) { inner.play_unchecked(move); }
    bool operator==(const OwnBoard&) const = default;
};

struct OwnSearcher {
    SearchResult search(const Tiny& board, const Limits& /*limits*/) {
        return {.move = *board.legal_moves().begin(), .score = Score::discs(1)};
    }
};

struct OwnEvaluator {
    using State = int;

    Score operator()(const Tiny& board) const;
    Score operator()(const Tiny& board, State state) const;
    State prepare(const Tiny& board);
    State update(State state, const Tiny& before, const Tiny& after);
    [[nodiscard]] int spread(int empties, int shallow, int deep) const;
};

template <class S, class Options>
concept WholeSearcher = SearcherFor<S, Tiny> && std::default_initializable<S> && std::movable<S> &&
    requires(S searcher, Options options, Tiny board, Limits limits) {
    S{options};
    { searcher.search(board) } -> std::same_as<SearchResult>;
    { searcher.analyze(board) } -> std::same_as<SearchResult>;
    { searcher.analyze(board, limits) } -> std::same_as<SearchResult>;
    { searcher.analyze(board, limits, 2) } -> std::same_as<SearchResult>;
    searcher.reset();
};

template <class E>
concept MakesSearchers = requires(E evaluator, SolveFrom solve) {
    { make_negamax<Tiny>(evaluator, {}) } -> std::same_as<Negamax<Tiny, E>>;
    { make_alpha_beta<Tiny>(evaluator) } -> std::same_as<AlphaBeta<Tiny, E>>;
    { make_alpha_beta<Tiny>(evaluator, {}) } -> std::same_as<AlphaBeta<Tiny, E>>;
    { make_solver<Tiny>(evaluator) } -> std::same_as<Solver<Tiny, E>>;
    { make_solver<Tiny>(evaluator, {}) } -> std::same_as<Solver<Tiny, E>>;
    { make_mcts<Tiny>(evaluator) } -> std::same_as<Mcts<Tiny, E>>;
    { make_mcts<Tiny>(evaluator, {}) } -> std::same_as<Mcts<Tiny, E>>;
    { make_mcts<Tiny>(evaluator, {}, solve) } -> std::same_as<Mcts<Tiny, E>>;
    Negamax<Tiny, E>{NegamaxOptions{}, evaluator};
    AlphaBeta<Tiny, E>{AlphaBetaOptions{}, evaluator};
    Solver<Tiny, E>{SolverOptions{}, evaluator};
    Mcts<Tiny, E>{MctsOptions{}, evaluator};
    Mcts<Tiny, E>{MctsOptions{}, evaluator, solve};
};

template <class B>
concept HasEngine = requires(Engine<B> engine, B board, Limits limits, Clock clock) {
    Engine<B>{EngineOptions{}, PatternEvaluator<4>::load("").value()};
    { engine.search_on_clock(board, clock) } -> std::same_as<SearchResult>;
    { engine.search_on_clock(board, clock, limits) } -> std::same_as<SearchResult>;
    { engine.solve(board) } -> std::same_as<SearchResult>;
    { engine.solve(board, limits, 2) } -> std::same_as<SearchResult>;
    engine.begin(board);
    engine.begin(board, limits, 2);
    { engine.think(1ms) } -> std::same_as<std::optional<SearchResult>>;
    { engine.level() } -> std::same_as<std::optional<Level>>;
    engine.set_level(Level::easy);
    engine.set_level(std::nullopt);
};

template <class B, class Boards = std::span<B>, class Sets = std::span<SquareSet<4>>,
          class Words = std::span<std::uint64_t>>
concept HasBatch = requires(Boards boards, Sets sets, std::span<const Move> moves, Words words) {
    Batch<B>::legal_moves(boards, sets);
    Batch<B>::legal_moves(words, words, words);
    Batch<B>::flips(boards, moves, sets);
    Batch<B>::flips(words, words, words, words);
    Batch<B>::play_unchecked(boards, moves);
    Batch<B>::play_unchecked(words, words, words);
    Batch<B>::play_out(boards, 7);
    Batch<B>::play_out(words, words, 7);
};

static_assert(BoardLike<OwnBoard> && SearcherFor<OwnSearcher, Tiny>);
static_assert(IncrementalEvaluatorFor<OwnEvaluator, Tiny> && CalibratedEvaluator<OwnEvaluator>);
static_assert(EvaluatorFor<Score (*)(const Tiny&), Tiny>);
static_assert(PlayoutPolicyFor<Square (*)(const Tiny&, Random&), Tiny>);
static_assert(ModelFor<void (*)(std::span<const Tiny>, std::span<float>, std::span<float>), Tiny>);
static_assert(GuideFor<RandomPolicy, Tiny> && GuideFor<DiscEvaluator, Tiny>);
static_assert(WholeSearcher<Negamax<Tiny>, NegamaxOptions>);
static_assert(WholeSearcher<AlphaBeta<Tiny>, AlphaBetaOptions>);
static_assert(WholeSearcher<Solver<Tiny>, SolverOptions>);
static_assert(WholeSearcher<Mcts<Tiny>, MctsOptions>);
static_assert(WholeSearcher<Engine<Tiny>, EngineOptions>);
static_assert(MakesSearchers<DiscEvaluator>);
static_assert(HasEngine<Tiny>);
static_assert(HasBatch<Tiny> && Batch<BitBoard<10>>::words_per_set == 2);

} // namespace api

TEST_CASE("api: perft, playouts and instruction sets") {
    const api::OwnBoard board;
    CHECK(perft(board, 2) == 12);
    CHECK(perft(board, 2, PerftOptions{.threads = 1}) == 12);
    const MoveLeaves first = perft_by_move(board, 2).front();
    CHECK(first.move == Square{1, 0});
    CHECK(first.leaves == 3);
    CHECK(perft_by_move(board, 1, {}).size() == 4);

    Random random{0};
    CHECK(random.next() == Random{}.next());
    CHECK(random.below(1) == 0);
    CHECK(board.legal_moves().contains(RandomPolicy{}(board, random)));
    CHECK(is_over(random_playout(board, random)));

    cap_isa(Isa::portable);
    CHECK(to_string(active_isa()) == "portable");
    cap_isa(Isa::avx512);
    CHECK(active_isa() == supported_isa());
    CHECK(to_string(Isa::avx2) == "avx2");
}

TEST_CASE("api: scores") {
    static_assert(Score{}.kind() == Score::Kind::estimate && !Score{}.is_proven());
    static_assert(Score::discs(2) == Score::hundredths(200));
    static_assert(Score::discs(999).in_hundredths() == Score::max_hundredths);
    static_assert(Score::win_rate(0.25).kind() == Score::Kind::win_rate);
    static_assert(Score::win().kind() == Score::Kind::win && Score::win().is_win());
    static_assert(Score::loss().kind() == Score::Kind::loss && Score::loss().is_loss());
    static_assert(Score::draw().kind() == Score::Kind::draw);
    static_assert(Score::exact(4).kind() == Score::Kind::exact);
    static_assert(-Score::win() == Score::loss() && Score::win() < Score::exact(2));
    CHECK(Score::exact(4).exact_margin() == 4);
    CHECK(Score::hundredths(150).in_discs() == 1.5);
    CHECK(Score::win_rate(0.25).as_win_rate() == 0.25);
    CHECK(to_string(Score::exact(4)) == "+4");
}

TEST_CASE("api: evaluators") {
    const BitBoard<6> start;
    const BitBoard<6> board = after_unchecked(start, *start.legal_moves().begin());
    CHECK(DiscEvaluator{}(board) == Score::discs(-3));
    CHECK(!HeuristicEvaluator{}(board).is_proven());

    static_assert(std::same_as<decltype(trained_evaluator()), PatternEvaluator<8>>);
    CHECK(!PatternEvaluator<6>::load("no weights").has_value());
    const PatternEvaluator<6> trained = trained_evaluator<6>();
    const PatternEvaluator<6>::State state = trained.update(trained.prepare(start), start, board);
    CHECK(trained(board, state) == trained(board));
    CHECK(trained.spread(20, 2, 6) > 0);

    static_assert(std::default_initializable<EvaluatorModel<BitBoard<6>, DiscEvaluator>>);
    std::array<float, 36> priors{};
    std::array<float, 1> values{};
    EvaluatorModel<BitBoard<6>, DiscEvaluator>{DiscEvaluator{}}({&start, 1}, priors, values);
    CHECK(priors[static_cast<std::size_t>(start.size().index(*start.legal_moves().begin()))] > 0);
}

TEST_CASE("api: limits and results") {
    const api::Tiny board;
    auto searcher = make_negamax<api::Tiny>(DiscEvaluator{});
    StopReason reported = StopReason::finished;
    const Limits limits{.depth = 2,
                        .nodes = 1000,
                        .time = 1h,
                        .stop = [] { return false; },
                        .progress = [&](const SearchResult& so_far) { reported = so_far.reason; }};
    const SearchResult result = analyze(searcher, board, limits, all_moves);
    CHECK(reported == StopReason::running);
    CHECK(result.reason == StopReason::depth);
    CHECK(result.moves.size() == 4);
    CHECK(searcher.search(board, {.nodes = 0}).reason == StopReason::nodes);
    CHECK(searcher.search(board, {.time = 0s}).reason == StopReason::time);
    CHECK(searcher.search(board, {.stop = [] { return true; }}).reason == StopReason::stopped);

    const RatedMove rated{.move = *result.move,
                          .score = result.score,
                          .line = result.line,
                          .visits = 1,
                          .prior = 0.5F,
                          .mean_value = 0};
    const SearchResult made{.move = rated.move,
                            .score = rated.score,
                            .line = rated.line,
                            .depth = result.depth,
                            .nodes = result.nodes,
                            .time = result.time,
                            .reason = StopReason::finished,
                            .moves = {rated}};
    CHECK(made.line == result.moves.front().line);

    api::OwnSearcher own;
    CHECK(analyze(own, board).score == Score::discs(-1));
    AnySearcher<api::Tiny> chosen = own;
    chosen.reset();
    CHECK(chosen.search(board).move == chosen.search(board, limits).move);
    CHECK(chosen.analyze(board).moves.size() == 4);
    CHECK(chosen.analyze(board, limits, 2).moves.size() == 2);
}

TEST_CASE("api: options, in their order") {
    constexpr Scoring rule = Scoring::tournament;
    CHECK(NegamaxOptions{.scoring = rule}.scoring != NegamaxOptions{}.scoring);
    const AlphaBetaOptions alpha_beta{
        .scoring = rule, .memory = 0, .threads = 2, .selective = true};
    CHECK(alpha_beta.selective != AlphaBetaOptions{}.selective);
    const SolverOptions solver{.scoring = rule, .memory = 0, .threads = 2, .proof = Proof::outcome};
    CHECK(solver.proof != SolverOptions{}.proof);
    CHECK(SolverOptions{}.proof == Proof::margin);
    const MctsOptions mcts{.scoring = rule,
                           .seed = 1,
                           .memory = 0,
                           .threads = 2,
                           .batch_size = 4,
                           .exploration = 2,
                           .root_noise = 0.25,
                           .temperature = 1};
    CHECK(mcts.batch_size != MctsOptions{}.batch_size);
    CHECK(SolveFrom{.empties = 10}.empties == SolveFrom{}.empties);
    const EngineOptions engine{
        .level = Level::hard, .scoring = rule, .seed = 1, .memory = 0, .threads = 2, .variety = 50};
    CHECK(engine.level != EngineOptions{}.level);
}

TEST_CASE("api: levels and clocks") {
    CHECK(to_string(Level::easy) == "easy");
    CHECK(to_string(Level::medium) == "medium");
    CHECK(to_string(Level::hard) == "hard");
    CHECK(to_string(Level::expert) == "expert");
    const std::chrono::nanoseconds share =
        time_for_move(api::Tiny{}, Clock{.remaining = 60s, .increment = 1s});
    CHECK((share > 0s && share <= 30s));
}
