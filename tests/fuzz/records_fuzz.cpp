// The readers of records: each must come to an end, and what it gives must survive being written.
#include <reversi/formats.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string>

#include "fuzz.hpp"

namespace fuzz {
namespace {

using reversi::Format;

void require_round_trip(const reversi::Record& record, Format format) {
    const reversi::DynamicBoard end = final_board(record).value();
    const auto text = write_record(record, format);
    if (!text) {
        require(text.error().code() == reversi::ErrorCode::bad_size ||
                text.error().code() == reversi::ErrorCode::unsupported);
        return;
    }
    if (format == Format::svg)
        return;
    const reversi::Record back = reversi::read_record(*text).value();
    // A format that leaves out passes cannot stop just short of one.
    const reversi::DynamicBoard end_back = final_board(back).value();
    require(end_back == end ||
            (must_pass(end) && end_back == after_unchecked(end, reversi::Move::pass())));
    if (format == Format::obf)
        require(back.scores.size() == record.scores.size());
    if (format == Format::ggf || format == Format::sgf)
        require(back.black == record.black && back.date == record.date);
    if (format == Format::ggf || format == Format::pgn || format == Format::sgf)
        require(
            back.comment == record.comment &&
            (back.white == record.white || record.white == "?" || record.white == "????.??.??"));
}

void read_to_the_end(reversi::RecordReader reader, std::size_t bytes) {
    constexpr std::array outputs{Format::transcript, Format::board, Format::obf,   Format::ggf,
                                 Format::pgn,        Format::sgf,   Format::saved, Format::svg};
    std::size_t items = 0;
    for (const auto& record : reader) {
        require(++items <= bytes + 1);
        if (!record)
            require(!record.error().message().empty());
        else if (items <= 2) // Writing is slow beside reading, so each input tries one format.
            require_round_trip(*record, outputs[bytes % outputs.size()]);
    }
}

void read_as(std::string_view input, Format format) {
    read_to_the_end(reversi::RecordReader{input, {.format = format}}, input.size());
}

} // namespace
} // namespace fuzz

REVERSI_FUZZ_TARGET(transcript, input) {
    fuzz::read_as(input, reversi::Format::transcript);
}

// It is read as transcripts are, and has its own seeds.
REVERSI_FUZZ_TARGET(quest, input) {
    fuzz::read_as(input, reversi::Format::transcript);
}

REVERSI_FUZZ_TARGET(numbers, input) {
    const reversi::ReadOptions named{.format = reversi::Format::numbers};
    for (const auto& record : reversi::RecordReader{input, named}) {
        if (record)
            fuzz::require(
                reversi::read_record(write_record(*record, *named.format).value(), named).value() ==
                *record);
    }
}

REVERSI_FUZZ_TARGET(obf, input) {
    fuzz::read_as(input, reversi::Format::obf);
}

REVERSI_FUZZ_TARGET(ggf, input) {
    fuzz::read_as(input, reversi::Format::ggf);
}

REVERSI_FUZZ_TARGET(pgn, input) {
    fuzz::read_as(input, reversi::Format::pgn);
}

REVERSI_FUZZ_TARGET(sgf, input) {
    fuzz::read_as(input, reversi::Format::sgf);
}

REVERSI_FUZZ_TARGET(wthor, input) {
    fuzz::read_as(input, reversi::Format::wthor);
    if (const auto names = reversi::read_wthor_names(input))
        fuzz::require(20 * names->size() < input.size());
}

// Detection, the encodings, and reading from a stream.
REVERSI_FUZZ_TARGET(detect, input) {
    std::istringstream stream{std::string{input}};
    fuzz::read_to_the_end(reversi::RecordReader{stream}, input.size());
}
