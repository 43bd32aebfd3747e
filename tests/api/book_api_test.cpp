// The public names of the strength dial, books and openings. The areas `engine`, `book` and
// `openings` run them.
#include <reversi/book.hpp>
#include <reversi/openings.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

using namespace reversi;

static_assert(ErrorCode::out_of_range > ErrorCode::io);
static_assert(!SearchResult{}.from_book);

static_assert(requires { EngineOptions{.variety = 100, .strength = 50, .book = Book{}}; });

static_assert(requires(Engine<Board> engine, Book book) {
    { engine.set_strength(50) } -> std::same_as<Expected<void>>;
    { engine.strength() } -> std::same_as<std::optional<int>>;
    { engine.set_book(book) } -> std::same_as<Expected<void>>;
});

static_assert(std::copyable<Book>);
static_assert(requires(const Book book, Board board, DynamicBoard any, std::string_view bytes) {
    { built_in_book() } -> std::same_as<Book>;
    { Book::load(bytes) } -> std::same_as<Expected<Book>>;
    { book.bytes() } -> std::same_as<std::string_view>;
    { book.position_count() } -> std::same_as<std::size_t>;
    { book.board_size() } -> std::same_as<Size>;
    { book.scoring() } -> std::same_as<std::optional<Scoring>>;
    { book.fits(Size{8, 8}, Scoring::discs) } -> std::same_as<Expected<void>>;
    { book.moves(board) } -> std::same_as<std::vector<RatedMove>>;
    { book.choose(any) } -> std::same_as<std::optional<SearchResult>>;
    { book.choose(board, 100, 2026) } -> std::same_as<std::optional<SearchResult>>;
});

static_assert(requires(Board board, Game<DynamicBoard> game) {
    { opening_name(board) } -> std::same_as<std::optional<std::string_view>>;
    { opening_name(game) } -> std::same_as<std::optional<std::string_view>>;
});

static_assert(StartsOptions::max_count > 0 && StartsOptions::default_depth > 0);
static_assert(requires(Board start, Limits limits) {
    { balanced_starts(start) } -> std::same_as<Expected<std::vector<Game<Board>>>>;
    balanced_starts(start, StartsOptions{.count = 10,
                                         .moves = 8,
                                         .within = 200,
                                         .seed = 1,
                                         .limits = limits,
                                         .scoring = Scoring::discs});
});

static_assert(requires(BookBuilder<Board> builder, Book book, Game<Board> game, Limits limits,
                       std::vector<Book> books) {
    { BookBuilder<Board>::create(Board{}) } -> std::same_as<Expected<BookBuilder<Board>>>;
    BookBuilder<Board>::create(Board{}, BookOptions{.limits = limits,
                                                    .scoring = Scoring::discs,
                                                    .memory = 1 << 20,
                                                    .threads = 1,
                                                    .shard = 1,
                                                    .shards = 4});
    { builder.add(book) } -> std::same_as<Expected<void>>;
    { builder.add(game) } -> std::same_as<Expected<void>>;
    { builder.add(game, 12) } -> std::same_as<Expected<void>>;
    { builder.grow(1000) } -> std::same_as<bool>;
    { builder.position_count() } -> std::same_as<std::size_t>;
    { builder.book() } -> std::same_as<Book>;
    { merge_books(books) } -> std::same_as<Expected<Book>>;
});
