// The public names of core/ and board/. The files in this folder may grow, but a change that makes
// one of their lines fail also breaks users' programs.
#include <reversi/core/random.hpp>
#include <reversi/rules.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <type_traits>

using namespace reversi;

namespace {

constexpr Square d3{3, 2};
constexpr Square d4{3, 3};

template <class B>
void use_board_members() {
    static_assert(BoardLike<B> && std::is_trivially_copyable_v<B>);
    static_assert(B{}.turn() == Color::black);

    B board{Start::fixed};
    CHECK(board == B{});
    CHECK(board != B{Start::open});
    CHECK(board.size() == Size{8, 8});
    CHECK(board.legal_moves().size() == 4);
    CHECK(board.flips(d3).contains(d4));
    const Expected<void> played = board.play(d3);
    CHECK(played.has_value());
    CHECK(board.discs(Color::black).size() == 4);
    board.play_unchecked(Square{2, 2});
    CHECK(board.at(d4) == Color::white);
    board.set(d4, std::nullopt);
    board.set(Square{}, Color::black);
    board.set_turn(Color::white);
    CHECK(!board.at(d4).has_value());
    CHECK(board.at(Square{}) == Color::black);
    CHECK(board.turn() == Color::white);
    CHECK(std::hash<B>{}(board) != std::hash<B>{}(B{}));
}

} // namespace

TEST_CASE("api: the version") {
    CHECK(std::string{version} == std::to_string(REVERSI_VERSION_MAJOR) + "." +
                                      std::to_string(REVERSI_VERSION_MINOR) + "." +
                                      std::to_string(REVERSI_VERSION_PATCH));
    static_assert(std::is_same_v<reversi::v1::Board, BitBoard<8, 8>>);
}

TEST_CASE("api: colors, squares, moves and sizes") {
    static_assert(opponent(Color::black) == Color::white);
    static_assert(d3.column() == 3 && d3.row() == 2 && d3 < d4 && Square{} == Square{0, 0});

    constexpr Move move = d3;
    static_assert(!move.is_pass() && move.square() == d3 && move != Move::pass());

    constexpr Size size{.width = 6, .height = 4};
    static_assert(size.is_supported() && size.area() == 24 && size.contains(d3));
    static_assert(size.index(d3) == 15 && size.square(15) == d3);
    CHECK(Size{} == Size{8, 8});
}

TEST_CASE("api: sets") {
    using Set = SquareSet<8>;
    static_assert(std::is_same_v<Set, SquareSet<8, 8>> && std::forward_iterator<Set::Iterator>);

    Set set;
    CHECK(set.empty());
    set.insert(d3);
    set |= Set{d4, Square{}};
    set.erase(Square{});
    CHECK(set == Set{d3, d4});
    CHECK(*set.begin() == d3);
    CHECK(std::distance(set.begin(), set.end()) == set.size());
    CHECK((set & Set{d3}) == (set ^ Set{d4}));
    CHECK((set | ~set).size() == 64);
    set &= Set{d3};
    set ^= Set{Square{}};
    const Set::Words words = set.bits();
    CHECK(words[0] == (std::uint64_t{1} << 19 | 1));
    CHECK(Set::from_bits(words)->contains(d3));
}

TEST_CASE("api: errors") {
    const Error error{ErrorCode::bad_text, "why", TextPosition{.line = 2, .column = 3}};
    CHECK(error.code() == ErrorCode::bad_text);
    CHECK(error.cause() == "why");
    CHECK(error.where() == TextPosition{2, 3});
    CHECK(error.message().find("why") != std::string::npos);

    std::set<std::string> messages;
    for (const ErrorCode code :
         {ErrorCode::off_board, ErrorCode::occupied, ErrorCode::flips_nothing,
          ErrorCode::outside_center, ErrorCode::cannot_pass, ErrorCode::game_over})
        messages.insert(Error{code}.message());
    CHECK(messages.size() == 6);
    for (const ErrorCode code :
         {ErrorCode::bad_position, ErrorCode::bad_size, ErrorCode::ambiguous,
          ErrorCode::unsupported, ErrorCode::too_large, ErrorCode::damaged, ErrorCode::io})
        CHECK(Error{code, "why"}.code() == code);

    Expected<Square> found = d3;
    CHECK((found && found.has_value() && found.value() == *found && found->row() == 2));
    found = error;
    CHECK(found.error().code() == ErrorCode::bad_text);
    const Expected<void> done;
    done.value();
    CHECK((done && done.has_value()));
    CHECK(Expected<void>{error}.error().cause() == "why");
}

TEST_CASE("api: the boards") {
    use_board_members<Board>();
    use_board_members<ArrayBoard<8>>();
    use_board_members<DynamicBoard>();
    static_assert(BitBoard<6, 4>::size() == ArrayBoard<6, 4>::size());

    const Board board;
    CHECK(Board::from_bits(board.bits(Color::black), board.bits(Color::white), Color::black)
              .value() == board);
    CHECK(DynamicBoard::create({6, 4})->size() == Size{6, 4});
    CHECK(board_cast<Board>(DynamicBoard::create({8, 8}, Start::open).value()).value() ==
          Board{Start::open});
}

TEST_CASE("api: functions of a board") {
    Board board = after_unchecked(Board{}, d3);
    CHECK(!is_over(board));
    CHECK(!must_pass(board));
    CHECK(!outcome(board).has_value());
    CHECK(validate(board, d3).error().code() == ErrorCode::occupied);
    CHECK(disc_count(board, Color::black) == 4);
    CHECK(empty_count(board) == 59);
    CHECK(frontier_discs(board, Color::white) == board.discs(Color::white));
    CHECK(stable_discs(board, Color::black).empty());
    CHECK(hash_value(board) != hash_value(Board{}));

    board.set({4, 4}, std::nullopt);
    CHECK(outcome(board) == Outcome::black_wins);
    CHECK(margin(board, Color::black) == 4);
    CHECK(margin(board, Color::white, Scoring::discs) == -4);
    CHECK(margin(board, Color::black, Scoring::tournament) == 64);
}

TEST_CASE("api: symmetry") {
    const Board board = after_unchecked(Board{}, d3);
    CHECK(symmetries(board.size()).size() == 8);
    for (const Symmetry symmetry :
         {Symmetry::identity, Symmetry::mirror_columns, Symmetry::mirror_rows, Symmetry::rotate_180,
          Symmetry::transpose, Symmetry::rotate_clockwise, Symmetry::rotate_counterclockwise,
          Symmetry::anti_transpose}) {
        const Board image = transformed(board, symmetry);
        CHECK(transformed(image, inverse(symmetry)) == board);
        CHECK(transformed(board.legal_moves(), symmetry) == image.legal_moves());
        CHECK(transformed(board.legal_moves(), symmetry, board.size()) == image.legal_moves());
        CHECK(transformed(Move{d3}, symmetry, board.size()).square() ==
              transformed(d3, symmetry, board.size()));
    }
    const Canonical<Board> form = canonical(board);
    CHECK(transformed(board, form.symmetry) == form.board);
}

namespace host {

// A program's own functions, which happen to have the names of some in `detail`.
template <class B>
constexpr int can_move(const B& /*board*/) {
    return 2;
}

template <class B>
constexpr int is_opening(const B& /*board*/) {
    return 3;
}

static_assert(can_move(Board{}) == 2 && is_opening(Board{}) == 3);
static_assert(can_move(ArrayBoard<4>{}) == 2 && is_opening(ArrayBoard<4>{}) == 3);
static_assert(can_move(DynamicBoard{}) == 2 && is_opening(DynamicBoard{}) == 3);

} // namespace host

TEST_CASE("api: iterators and copies") {
    const SquareSet<8> set{d3, d4};
    SquareSet<8>::Iterator position;
    position = set.begin();
    CHECK(*position++ == d3);
    CHECK(++position == set.end());

    Error error{ErrorCode::io};
    error = Error{ErrorCode::damaged, "why"};
    CHECK(Error{error}.cause() == "why");
    CHECK(*Expected<Square>{d3} == Expected<Square>{d3}.value());
}

TEST_CASE("api: random numbers") {
    static_assert(Random{}.next() == 0xe220a8397b1dcdaf);
    Random random{1};
    CHECK(random.next() == 0x910a2dec89025cc1);
    CHECK(random.below(100) == 74);
}
