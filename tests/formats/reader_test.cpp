#include <iterator>
#include <sstream>
#include <streambuf>

#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes.push_back(static_cast<char>(big_endian ? unit >> 8 : unit & 0xff));
        bytes.push_back(static_cast<char>(big_endian ? unit & 0xff : unit >> 8));
    }
    return bytes;
}

/// A stream with no end: a head, and then one piece over and over.
class EndlessText : public std::streambuf {
public:
    EndlessText(std::string head, std::string_view piece)
        : head_(std::move(head)), body_(repeated(piece, 1000)) {
        setg(head_.data(), head_.data(), head_.data() + head_.size());
    }

    [[nodiscard]] std::size_t given() const { return given_; }

private:
    int_type underflow() override {
        given_ += body_.size();
        setg(body_.data(), body_.data(), body_.data() + body_.size());
        return traits_type::to_int_type(body_.front());
    }

    std::string head_;
    std::string body_;
    std::size_t given_ = 0;
};

/// A pipe whose writer sends each piece only when the reader waits for it.
class SlowText : public std::streambuf {
public:
    explicit SlowText(std::vector<std::string> pieces) : pieces_(std::move(pieces)) {}

    /// Each record's moves or error, after the number of pieces that had been sent by then.
    std::string outline() {
        std::string text;
        std::istream stream{this};
        for (const Expected<Record>& record : RecordReader{stream, {.interactive = true}}) {
            text +=
                std::to_string(sent_) + ":" +
                (record ? plies_of(*record) : "!" + std::to_string(record.error().where().line));
            text += " ";
        }
        return text;
    }

private:
    int_type underflow() override {
        if (sent_ == pieces_.size())
            return traits_type::eof();
        std::string& piece = pieces_[sent_++];
        setg(piece.data(), piece.data(), piece.data() + piece.size());
        return traits_type::to_int_type(piece.front());
    }

    std::vector<std::string> pieces_;
    std::size_t sent_ = 0;
};

} // namespace

TEST_CASE("the format is worked out from the content, under a title or not") {
    const Record record = record_of("f5d6c3");
    for (const Format format : {Format::transcript, Format::board, Format::obf, Format::ggf,
                                Format::pgn, Format::sgf, Format::saved}) {
        CAPTURE(to_string(format));
        const std::string clean = written(record, format);
        const std::string titled = "\xef\xbb\xbf"
                                   "Club night (week 3)\r\n\r\n" +
                                   clean;
        CHECK(RecordReader{clean}.format() == format);
        CHECK(RecordReader{titled}.format() == format);
        CHECK(record_of(titled) == record_of(clean, {.format = format}));
        CHECK(parse_format(to_string(format)).value() == format);
    }
    for (const Format format : {Format::wthor, Format::svg})
        CHECK(parse_format(to_string(format)).value() == format);
    CHECK(parse_format("WTHOR").value() == Format::wthor);
    CHECK(mentions(parse_format("pgn2").error().cause(), "one of transcript"));
    CHECK(!read_records("f5d6", {.format = Format::ggf}));
    CHECK(error_of("f5", {.format = Format::svg}).code() == ErrorCode::unsupported);
}

TEST_CASE("input that holds no game") {
    CHECK(read_records("")->empty());
    CHECK(read_records(" \r\n% nothing yet\n")->empty());
    CHECK(!read_record(""));
    CHECK(read_record("f5\nf5").error().code() == ErrorCode::ambiguous);
    CHECK(outline_of("\n  Dear Ann,\nhow are you?") == "!2:3");
    CHECK(mentions(error_of("\x1f\x8b\x08").cause(), "compressed"));
    CHECK(outline_of(std::string(100, '\0')) == "!0:0");
    CHECK(mentions(error_of(std::string{"\xff\xfe\0\0f\0\0\0", 8}).cause(), "UTF-16"));
}

TEST_CASE("what other programs write and we do not read gets one error, which names it") {
    std::string grid;
    std::string applet;
    int line = 0;
    for (const std::string row :
         {"59 39 58 33 38 54 19 41", "47 51 30 09 25 20 18 24", "48 46 36 08 17 03 11 21",
          "52 37 42 () ## 02 10 16", "53 40 13 ## () 01 06 23", "43 29 12 04 14 15 35 07",
          "32 28 05 44 57 22 56 26", "34 31 45 60 49 50 27 55"}) {
        grid += row + "\n";
        applet += "<PARAM name=\"Line" + std::to_string(++line) + "\" value=\"" + row + "\">\n";
    }
    const std::string codingame = "1\n8\n........\n.....0..\n....0...\n..001...\n...01...\n.111010."
                                  "\n.....01.\n......01\n9\ne2\nc3\nd3\nb4\nc5\ng5\nh6\ne7\nf8\n";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"The final\n" + grid, "a grid of move numbers"},
             {applet, "a grid of move numbers"},
             {codingame, "the digit 0"},
             {"XADEKOOB\x04\x04", "an Edax book"}}) {
        CHECK(mentions(error_of(text).cause(), cause));
        CHECK(!mentions(outline_of(text), " "));
    }
}

TEST_CASE("UTF-16 and Windows-1252 read as UTF-8 does") {
    const Record clean = record_of("[Black \"Zo\xc3\xab \xe2\x82\xac\"]\n1. f5");
    CHECK(record_of("[Black \"Zo\xeb \x80\"]\r\n1. f5") == clean);
    for (const bool big : {false, true}) {
        CHECK(record_of(as_utf16(u"\ufeff[Black \"Zo\u00eb \u20ac\"]\r\n1. f5", big)) == clean);
        CHECK(record_of(as_utf16(u"[Black \"Zo\u00eb \u20ac\"]\r\n1. f5", big)) == clean);
        CHECK(record_of(as_utf16(u"[Black \"\U0001F600\"]", big)).black == "\xf0\x9f\x98\x80");
        CHECK(error_of(as_utf16(u"f5d6", big) + "c").code() == ErrorCode::damaged);
    }
}

TEST_CASE("columns count characters, and lines end in any way") {
    CHECK(outline_of("\xef\xbb\xbf"
                     "f5a1") == "!1:3");
    CHECK(outline_of("(;GM[Othello]PB[\xc3\xa9];)(;GM[Othello]B[a1];)") == "position !1:36");
    CHECK(outline_of("f5\r\nf5\rf5\nf5a1") == "f5 f5 f5 !4:3");
}

TEST_CASE("a reader says where each record begins") {
    RecordReader reader{"Title\n\n2 (;GM[Othello];)(;GM[Othello]\n;)\n(;GM[Othello];)"};
    std::vector<TextPosition> places;
    while (reader.next() != nullptr)
        places.push_back(reader.where());
    CHECK(places == std::vector<TextPosition>{{3, 3}, {3, 18}, {5, 1}});
}

TEST_CASE("a reader can be moved, and its range is the records that `next` has not given") {
    static_assert(std::input_iterator<RecordReader::Iterator>);
    std::istringstream stream{"f5d6\nf5f6\nf5f4\n"};
    RecordReader first{stream};
    CHECK(plies_of(first.next()->value()) == "f5d6");
    RecordReader reader{""};
    reader = RecordReader{std::move(first)};
    RecordReader::Iterator position = reader.begin();
    position++;
    CHECK(plies_of((*position).value()) == "f5f4");
    CHECK((++position == reader.end()));
}

TEST_CASE("a stream is read with the options that text is") {
    std::istringstream stream{"b1a1"};
    const ReadOptions small{.size = Size{4, 4}};
    CHECK(read_record(stream, small).value() == record_of("b1a1", small));
}

TEST_CASE("a stream longer than the reader's window keeps its games and its line numbers") {
    const std::size_t games = 2500;
    const std::string line = "f5d6c3 #" + std::string(991, '.') + "\r\n";
    std::istringstream stream{repeated(line, games) + "f5a1"};
    std::size_t good = 0;
    std::vector<TextPosition> errors;
    for (const Expected<Record>& record : RecordReader{stream}) {
        if (record)
            good += plies_of(*record) == "f5d6c3" ? 1U : 0U;
        else
            errors.push_back(record.error().where());
    }
    CHECK(good == games);
    CHECK(errors == std::vector<TextPosition>{{games + 1, 3}});
}

TEST_CASE("a stream is read only a little ahead") {
    for (const std::string_view game :
         {"f5d6\n", "(;GM[Othello]B[f5]W[d6];)", "[Event \"a\"]\nf5 d6\n"}) {
        EndlessText source{"", game};
        std::istream stream{&source};
        RecordReader reader{stream};
        for (int i = 0; i < 100; ++i)
            CHECK(plies_of(reader.next()->value()) == "f5d6");
        CHECK(source.given() < 3 * max_record_bytes);
    }
}

TEST_CASE("an interactive reader gives a position before it waits for more") {
    const std::string good = "-----OX--XO----- X";
    const std::string bad = "-----OX--?O----- X";
    CHECK(
        SlowText{{"# Two\n" + good + "\r", "\n", good + "; -10;\n" + bad + "\n", good}}.outline() ==
        "1: 3: 3:!4 4: ");
    CHECK(SlowText{{as_utf16(u"\ufeff-----OX--XO----- X\n", false), as_utf16(u"\n", false)}}
              .outline() == "1: ");
    CHECK(SlowText{{good + "\n", "b1\n", "a1\n", good + "\n"}}.outline() == "1: 4:b1a1 4: ");
    CHECK(SlowText{{good + "\nb1\n", "a1\n"}}.outline() == "2:b1a1 ");
    CHECK(SlowText{{good + "\n", "Thanks!\n", "f5\n"}}.outline() == "1: 3:f5 ");
    CHECK(SlowText{{bad + "\n", "b1\n", "f5d6\n"}}.outline() == "1:!1 3:f5d6 ");
    CHECK(SlowText{{"----\n", "-OX-\n-XO-\n", "----\nX\n"}}.outline() == "3: ");
}

TEST_CASE("an interactive reader does not take JSON with a board in it for a position") {
    const std::string game = R"({"start":"-----OX--XO----- X","moves":["b1"]})"
                             "\n";
    CHECK(SlowText{{game, "f5d6\n"}}.outline() == "2:b1 2:f5d6 ");
}

TEST_CASE("an interactive reader keeps its line numbers past its window, and has its limits") {
    const std::string line = "-----OX--XO----- X #" + std::string(4000, 'a') + "\n";
    std::vector<std::string> pieces(600, line);
    pieces.emplace_back("f5a1\n");
    CHECK(SlowText{pieces}.outline().ends_with(" 599: 600: 601:!601 "));
    CHECK(SlowText{{line, std::string(max_record_bytes + 9, 'X') + "\n", line}}.outline().ends_with(
        ":!2 3: "));
}

TEST_CASE("a stream that fails is an error, not an empty file") {
    std::istringstream stream{"f5"};
    stream.setstate(std::ios::failbit);
    CHECK(read_records(stream).error().code() == ErrorCode::io);
}

TEST_CASE("a stream that is set to throw is read to its end, and stays so set") {
    std::istringstream stream{"f5d6\nf5f6\n"};
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    CHECK(read_records(stream).value().size() == 2);
    CHECK(stream.exceptions() == (std::ios::failbit | std::ios::badbit));
}

TEST_CASE("a record with no end is refused at the limit") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"f5", " "},
        {"(;GM[Othello]PB[", "a"},
        {"(;GM[2]", ";"},
        {"[Event \"a\"]\n{", "a"},
        {"", "A long preamble, with line after line of words and never a game in it.\n"}};
    for (const auto& [head, piece] : cases) {
        EndlessText source{head, piece};
        std::istream stream{&source};
        CHECK(read_records(stream).error().code() == ErrorCode::too_large);
        CHECK(source.given() < 5 * max_record_bytes);
    }
}

TEST_CASE("the game after one that is too large is read") {
    const std::string filler(max_record_bytes + 100, ' ');
    CHECK(outline_of("d3\nf5" + filler + "d6\nf5") == "d3 !2:1 f5");
    CHECK(outline_of("(;GM[Othello]CO[" + filler + "];)(;GM[Othello]B[f5];)") == "!1:1 f5");
    CHECK(outline_of("[Event \"a\"]\n{" + filler + "}\n[Event \"b\"]\nf5") == "!1:1 f5");
}

TEST_CASE("nesting and tags are read up to their limits") {
    const auto sgf = [](std::size_t depth) {
        return "(;GM[2]" + repeated("(;", depth) + repeated(")", depth + 1);
    };
    const auto pgn = [](std::size_t depth) {
        return "[Event \"a\"]\n" + repeated("(", depth) + repeated(")", depth);
    };
    CHECK(read_record(sgf(max_record_nesting)));
    CHECK(read_record(pgn(max_record_nesting)));
    CHECK(error_of(sgf(max_record_nesting + 1)).code() == ErrorCode::too_large);
    CHECK(error_of(pgn(max_record_nesting + 1)).code() == ErrorCode::too_large);
    CHECK(read_record(repeated("[A \"b\"]\n", max_record_tags)));
    CHECK(error_of(repeated("[A \"b\"]\n", max_record_tags + 1)).code() == ErrorCode::too_large);
    CHECK(error_of("(;GM[2]A" + repeated("[]", 20'000) + ")").code() == ErrorCode::too_large);
}
