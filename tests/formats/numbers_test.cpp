#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

TEST_CASE("moves as numbers are read when the format is named") {
    const ReadOptions named{.format = Format::numbers};
    CHECK(outline_of("37 43 18 19\n19 18 26 34\n", named) == "f5d6c3d3 d3c3c4c5");
    CHECK(outline_of("actions\r\n[37, 43]\r\n\r\n 37\r\n37,43 # short", named) == "f5d6 f5 f5d6");
    for (const std::string pass : {" 64 ", " "})
        CHECK(outline_of("19 18 17 9 37 16 0 2" + pass + "20", named) == before_pass + "--e3");
    CHECK(record_of("27 28", named).start == DynamicBoard{Start::open});
    CHECK(outline_of("1 0", {.format = Format::numbers, .size = Size{4, 4}}) == "b1a1");
    CHECK(outline_of("37 65\n37 64\n37 0\n37 43.\nf5\nGame: 37 43 18\n37", named) ==
          "!1:4 !2:4 !3:4 !4:6 !5:1 !6:1 f5");
}

TEST_CASE("moves as numbers are otherwise an error that names the format") {
    for (const std::string_view text : {"37 43 18 19", "[37, 43]", "f5\nGame 2: 37,43,18"})
        CHECK(mentions(error_of(text).cause(), "\"numbers\""));
}

TEST_CASE("moves as numbers are written with their passes") {
    CHECK(parse_format("numbers").value() == Format::numbers);
    CHECK(written(record_of(before_pass + "e3"), Format::numbers) ==
          "19 18 17 9 37 16 0 2 64 20\n");
    const Size size{6, 4};
    Record record = to_record(random_game(DynamicBoard::create(size).value(), 2));
    record.result.reset();
    CHECK(record_of(written(record, Format::numbers), {.format = Format::numbers, .size = size}) ==
          record);
    CHECK(!write_record(Record{}, Format::numbers));
    CHECK(!write_record(record_of(start_cells + " O f4"), Format::numbers));
}

TEST_CASE("negative numbers at the end of a game are padding") {
    const ReadOptions named{.format = Format::numbers};
    const std::string padded = "44 29 20 45 38 43 52 37 34" + repeated(" -100", 51);
    CHECK(outline_of(padded + "\n[37, 43, -1, -1]", named) == std::string{wipe_out} + " f5d6");
    CHECK(outline_of("37 -1 43\n37-43\n37 -1x", named) == "!1:4 !2:3 !3:4");
    CHECK(mentions(error_of(padded).cause(), "\"numbers\""));
}
