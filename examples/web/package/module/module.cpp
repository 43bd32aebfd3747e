// The WebAssembly module: the library's C interface, and the little that JavaScript needs besides.
// It holds no weights and no book, so that a page can fetch only those that it uses.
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

#define REVERSI_C_IMPLEMENTATION
#include <reversi/c/reversi.h>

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

/// Takes a file. For each game, gives its saved form, black, white, event, date and comment.
REVERSI_EXPORT reversi_status read_file(int size, reversi_error* error) {
    const std::string file = std::move(std::exchange(texts, {})[0]);
    ReadOptions options;
    if (size != 0)
        options.size = Size{size, size};
    if (options.size && !options.size->is_supported())
        return fail(error, REVERSI_ERROR_SIZE, Error{ErrorCode::bad_size});
    for (const Expected<Record>& record : RecordReader{file, options}) {
        const Expected<std::string> saved =
            record ? write_record(*record, Format::saved) : record.error();
        if (!saved)
            return fail(error, REVERSI_ERROR_RECORD, saved.error());
        texts.insert(texts.end(), {*saved, record->black, record->white, record->event,
                                   record->date, record->comment});
    }
    return REVERSI_OK;
}

/// Takes the six texts of one game, as above, and gives its record in a `Format`.
REVERSI_EXPORT reversi_status write_file(int format, reversi_error* error) {
    const std::vector<std::string> given = std::exchange(texts, {});
    Expected<Record> record = read_record(given[0]);
    if (!record)
        return fail(error, REVERSI_ERROR_RECORD, record.error());
    record->black = given[1];
    record->white = given[2];
    record->event = given[3];
    record->date = given[4];
    record->comment = given[5];
    const Expected<std::string> text = write_record(*record, static_cast<Format>(format));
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
