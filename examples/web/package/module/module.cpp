// The WebAssembly module: the library's C interface, and the little that JavaScript needs besides.
// It holds no weights and no book, so that a page can fetch only those that it uses.
#include <array>
#include <atomic>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <reversi/engine.hpp>
#include <reversi/formats.hpp>

namespace {

/// Texts on their way into one of the functions below, and then on their way out.
std::vector<std::string> texts;

} // namespace

namespace reversi::inline v1::detail {

// These come from weights.cpp, in place of the library's.
extern template std::string built_in_weights<6>();
extern template std::string built_in_weights<8>();
extern template std::string built_in_weights<10>();

} // namespace reversi::inline v1::detail

/// From library.js: whether the caller's thread no longer wants the answer.
extern "C" __attribute__((import_module("env"), import_name("is_aborted"))) bool is_aborted();

struct reversi_limits;

namespace reversi::inline v1::detail::c {

// No other thread can reach this module's memory to call reversi_engine_stop, so a search has to
// ask JavaScript. The C functions prefer this overload to their own, whose flag is const.
Limits limits_of(const reversi_limits& given, std::atomic<bool>& stop);

} // namespace reversi::inline v1::detail::c

#define REVERSI_C_IMPLEMENTATION
#include <reversi/c/reversi.h>

reversi::Limits reversi::detail::c::limits_of(const reversi_limits& given,
                                              std::atomic<bool>& stop) {
    Limits limits = limits_of(given, std::as_const(stop));
    limits.stop = [] { return is_aborted(); };
    return limits;
}

#define REVERSI_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace {

using namespace reversi;

reversi_status fail(reversi_error* error, reversi_status status, const Error& cause) {
    *error = {.status = status,
              .line = static_cast<int>(cause.where().line),
              .column = static_cast<int>(cause.where().column),
              .message = {}};
    cause.message().copy(error->message, sizeof error->message - 1);
    return status;
}

/// In the order of `facts` in types.js.
constexpr std::array facts{&Record::black, &Record::white, &Record::event, &Record::date,
                           &Record::comment};

/// The format that keeps the most of a record, which was read from a file in the format `read`.
Format fullest_format(const Record& record, std::optional<Format> read) {
    if (read == Format::ggf || read == Format::sgf)
        return *read;
    if (!record.scores.empty())
        return Format::obf;
    return record.start.size() == Size{8, 8} ? Format::pgn : Format::sgf;
}

template <int N>
double leaves(Start start, int depth) {
    return static_cast<double>(perft(BitBoard<N>{start}, depth));
}

} // namespace

REVERSI_EXPORT void clear_texts() {
    texts.clear();
}

/// Gives the place to write it.
REVERSI_EXPORT char* add_text(std::size_t length) {
    return texts.emplace_back(length, '\0').data();
}

REVERSI_EXPORT std::size_t text_count() {
    return texts.size();
}

REVERSI_EXPORT const char* text_at(std::size_t index) {
    return texts[index].data();
}

REVERSI_EXPORT std::size_t text_length(std::size_t index) {
    return texts[index].size();
}

/// Whether an engine would ever play from a book. A negative strength is none.
REVERSI_EXPORT bool plays_from_book(int level, int strength) {
    const Size size{8, 8};
    const detail::Style style = strength < 0 ? detail::style_of(detail::c::level_of(level), size)
                                             : detail::style_of(strength, size);
    return style.book_moves > 0;
}

/// Takes a square's name.
REVERSI_EXPORT reversi_status find_square(int width, int* index, reversi_error* error) {
    const Size size{width, width};
    const Expected<Square> square = parse_square(std::exchange(texts, {})[0]);
    if (!square)
        return fail(error, REVERSI_ERROR_RECORD, square.error());
    if (!size.contains(*square))
        return fail(error, REVERSI_ERROR_ILLEGAL_MOVE, Error{ErrorCode::off_board});
    *index = size.index(*square);
    return REVERSI_OK;
}

/// The plies that `redo` would play, as reversi_game_history gives those that were played.
REVERSI_EXPORT int undone_moves(const reversi_game* game, int* moves, int capacity) {
    return detail::c::write_list(game->game.undone_moves(), game->game.board().size(), moves,
                                 capacity);
}

/// Plays an undone disc again, and the pass that it forces.
REVERSI_EXPORT bool redo(reversi_game* game) {
    const bool is_done = game->game.redo();
    if (must_pass(game->game.board()))
        game->game.redo();
    return is_done;
}

/// Takes a record, for the game to keep as if it had been loaded from that and then changed.
REVERSI_EXPORT reversi_status set_source(reversi_game* game, reversi_error* error) {
    ReadOptions options;
    options.size = game->game.board().size();
    Expected<Record> record = read_record(std::exchange(texts, {})[0], options);
    if (!record)
        return fail(error, REVERSI_ERROR_RECORD, record.error());
    game->loaded = std::move(*record);
    return REVERSI_OK;
}

/// Takes a file. For each game, gives its saved form, its source for `set_source`, and its facts.
REVERSI_EXPORT reversi_status read_file(int size, reversi_error* error) {
    const std::string file = std::move(std::exchange(texts, {})[0]);
    ReadOptions options;
    if (size != 0)
        options.size = Size{size, size};
    if (options.size && !options.size->is_supported())
        return fail(error, REVERSI_ERROR_SIZE, Error{ErrorCode::bad_size});
    RecordReader reader{file, options};
    for (const Expected<Record>& record : reader) {
        const Expected<std::string> saved =
            record ? write_record(*record, Format::saved) : record.error();
        if (!saved)
            return fail(error, REVERSI_ERROR_RECORD, saved.error());
        const Expected<std::string> source =
            write_record(*record, fullest_format(*record, reader.format()));
        texts.insert(texts.end(), {*saved, source ? *source : *saved});
        for (const auto fact : facts)
            texts.push_back((*record).*fact);
    }
    return REVERSI_OK;
}

/// Takes the facts, and gives the game's record in a `Format`. A fact replaces the game's own if
/// its bit of `given` is set.
REVERSI_EXPORT reversi_status write_file(const reversi_game* game, int format, unsigned given,
                                         reversi_error* error) {
    Record record = updated_record(game->loaded, game->game);
    for (std::size_t i = 0; i < facts.size(); ++i) {
        if ((given >> i & 1U) != 0)
            record.*facts[i] = texts[i];
    }
    const Expected<std::string> text = write_record(record, static_cast<Format>(format));
    if (!text)
        return fail(error, REVERSI_ERROR_UNSUPPORTED, text.error());
    texts = {*text};
    return REVERSI_OK;
}

/// For checking the build: the leaves below the start of a board of size 6, 8 or 10; otherwise -1.
REVERSI_EXPORT double perft_from_start(int size, int start, int depth) {
    const auto rule = start == REVERSI_START_OPEN ? Start::open : Start::fixed;
    switch (size) {
    case 6:
        return leaves<6>(rule, depth);
    case 8:
        return leaves<8>(rule, depth);
    case 10:
        return leaves<10>(rule, depth);
    default:
        return -1;
    }
}
