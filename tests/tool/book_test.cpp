#include <cmath>
#include <set>
#include <string>

#include "harness.hpp"

using namespace reversi::tool::test;

namespace {

Run build_book(const std::string& path, int positions, Words more = {}) {
    more.insert(more.begin(), {"book", "build", path, "--positions", std::to_string(positions),
                               "--depth", "2", "--memory", "256KB"});
    return run(more);
}

Run probe(const std::string& book, const std::string& position = {}) {
    return run({"book", "probe", position, "--book", book, "--json"});
}

void check_book_failure(const Run& failed, int status, const std::string& cause) {
    CHECK(failed.status == status);
    CHECK_MESSAGE(has(failed.err, cause), failed.err);
}

} // namespace

TEST_CASE("book probe names the opening and rates the built-in book's moves") {
    const Run text = run({"book", "probe", "f5d6c3d3c4"});
    CHECK(text.lines().at(0) == "Tiger");
    CHECK(has(text.out, "Book move for white: "));

    const Run json = run({"book", "probe", "c4e3f6e6f5", "--json"});
    CHECK(json["opening"] == "Tiger");
    CHECK(json["kind"] == "estimate");
    CHECK(
        has(json.out, "\"moves\":[{\"move\":\"" + json["move"] + "\",\"score\":" + json["score"]));

    std::set<std::string> firsts;
    for (int seed = 0; seed < 12; ++seed)
        firsts.insert(run({"book", "probe", "--seed", std::to_string(seed), "--json"})["move"]);
    CHECK(firsts.size() > 1);
}

TEST_CASE("book probe says when a position is not in the book, and refuses another size") {
    const Run json = probe("built-in", black_must_pass);
    CHECK(json.status == 0);
    CHECK(json["move"] == "null");
    CHECK(json["score"] == "null");
    CHECK(has(json.out, "\"moves\":[]"));
    CHECK(has(run({"book", "probe", wipe_out_game}).out, "not among the book's"));
    check_book_failure(run({"book", "probe", "--size", "6"}), 1, "the book is for 8x8, not 6x6");
}

TEST_CASE("book build makes a book, goes on with it, and leaves a finished one as it is") {
    const Scratch scratch;
    const std::string book = scratch.path("six.book");
    CHECK(build_book(book, 20, {"--size", "6"}).out == book + " has 20 positions of 6x6\n");
    CHECK(has(build_book(book, 45).out, "45 positions of 6x6"));
    const std::string bytes = scratch.read("six.book");
    CHECK(has(build_book(book, 30).out, "45 positions"));
    check_book_failure(build_book(book, 60, {"--size", "8"}), 1, "is for 6x6, not 8x8");
    CHECK(scratch.read("six.book") == bytes);
    CHECK(scratch.file_count() == 1);

    CHECK(probe(book, "e4")["positions"] == "45");
    CHECK(probe(book, "e4")["depth"] == "2");
}

TEST_CASE("book build grows from a position, and says when there is no more") {
    const Scratch scratch;
    const Run done = build_book(scratch.path("end.book"), 100'000, {"XOOXXOOXXOO-XO-- X"});
    CHECK(done.status == 0);
    CHECK(has(done.out, "of 4x4; there are no more to add"));
}

TEST_CASE("book build is seeded from a file of games, and goes on past a bad one") {
    const Scratch scratch;
    const std::string book = scratch.path("club.book");
    const std::string games = scratch.write("games.txt", "f5f4f3g4h3h4g3h2\nf5f5\n");
    const Run built = build_book(book, 8, {"--games", games, "--moves", "7"});
    check_book_failure(built, 1, "line 2");
    CHECK(has(built.out, "8 positions"));
    CHECK(probe(book, "f5f4f3g4h3h4")["move"] != "null");
}

TEST_CASE("book build says so when the games can add nothing") {
    const Scratch scratch;
    const std::string book = scratch.path("club.book");
    const Run refused = build_book(book, 3, {"--games", scratch.write("bad.txt", "f5f5\n")});
    CHECK(refused.status == 1);
    CHECK(has(refused.err, "no game that the book can use"));
    CHECK(scratch.file_count() == 1);

    build_book(book, 3);
    const Run full = build_book(book, 3, {"--games", scratch.write("games.txt", "f5f4\n")});
    CHECK(full.status == 0);
    CHECK(has(full.err, "raise --positions"));
}

TEST_CASE("shards of a book merge into a larger one") {
    const Scratch scratch;
    const std::string trunk = scratch.path("trunk.book");
    build_book(trunk, 60);
    for (const std::string shard : {"1", "2"})
        CHECK(build_book(scratch.path(shard), 300, {"--book", trunk, "--shard", shard + "/2"})
                  .status == 0);
    CHECK(scratch.read("1") != scratch.read("2"));
    CHECK(run({"book", "merge", scratch.path("1"), scratch.path("2"), "-o", trunk}).status == 0);
    CHECK(std::stoi(probe(trunk)["positions"]) > 350);
}

TEST_CASE("a damaged book is refused with the cause, and is not replaced") {
    const Scratch scratch;
    const std::string good = scratch.path("good.book");
    build_book(good, 10);
    std::string bytes = scratch.read("good.book");
    const std::string cut = scratch.write("cut.book", bytes.substr(0, bytes.size() - 1));
    bytes.back() = static_cast<char>(bytes.back() ^ 1);
    const std::string changed = scratch.write("changed.book", bytes);

    check_book_failure(probe(cut), 1, "cut.book: the book is cut short");
    check_book_failure(build_book(changed, 20), 1, "checksum");
    CHECK(scratch.read("changed.book") == bytes);
    check_book_failure(build_book(scratch.write("games.txt", "f5d6\n"), 5), 1, "not a book");
    check_book_failure(run({"book", "merge", good, cut, "-o", scratch.path("new")}), 1, "cut.book");

    build_book(scratch.path("six.book"), 3, {"--size", "6"});
    check_book_failure(run({"book", "merge", good, scratch.path("six.book"), "-o", good}), 1,
                       "six.book: the book is for 6x6, not 8x8");
    CHECK(scratch.file_count() == 5);
}

TEST_CASE("a book of Edax gets one error, which says what it is") {
    const Scratch scratch;
    const std::string book = scratch.write("book.dat", "XADEKOOB\4\4\xea\7\1\2\3\4\5");
    for (const Run& refused : {probe(book), build_book(book, 5), run({"search", "--book", book})}) {
        CHECK(refused.status != 0);
        CHECK(has(lines_of(refused.err).at(0), "book.dat: this is a book of Edax"));
    }
    CHECK(lines_of(probe(book).err).size() == 1);
}

TEST_CASE("book explains bad usage") {
    const Scratch scratch;
    check_book_failure(run({"book"}), 2, "build, probe and merge");
    check_book_failure(run({"book", "grow"}), 2, "build, probe and merge");
    check_book_failure(run({"book", "build"}), 2, "FILE");
    check_book_failure(run({"book", "probe", "--depth", "3"}), 2, "probe has no option");
    check_book_failure(run({"book", "merge", "built-in"}), 2, "--output");
    check_book_failure(build_book("built-in", 5), 2, "names none");
    check_book_failure(build_book(scratch.path("a"), 0), 2, "--positions");
    check_book_failure(build_book(scratch.path("a"), 5, {"--shard", "3/2"}), 2, "--shard");
    check_book_failure(build_book(scratch.path("no/such"), 1'000'000), 1, "cannot write");
    CHECK(has(run({"help", "book", "build"}).out, "--positions"));
}

TEST_CASE("openings gives balanced starts that a match can read") {
    const Words command{"openings", "--count", "6",       "--moves", "5",
                        "--within", "2.5",     "--depth", "3"};
    const Run starts = run(command);
    REQUIRE(starts.lines().size() == 6);
    CHECK(has(starts.err, "within 2.50 discs by: reversi search --moves 1 --depth 3"));
    for (const std::string& line : starts.lines()) {
        CHECK(line.size() == 10);
        const Run judged = run({"search", line, "--moves", "1", "--depth", "3", "--json"});
        CHECK(std::abs(std::stod(judged["score"])) <= 2.5);
    }
    CHECK(run(command).out == starts.out);

    const Run on_six = run({"openings", "--count", "3", "--moves", "4", "--within", "9", "--size",
                            "6", "--depth", "2", "--seed", "5"});
    CHECK(run({"match", "random", "random", "--openings", "-", "--json"}, on_six.out)["games"] ==
          "6");
}

TEST_CASE("openings refuses what cannot be had") {
    check_book_failure(run({"openings", "--count", "4", "--moves", "2"}), 1,
                       "there are only 3 distinct positions");
    check_book_failure(run({"openings", "--moves", "12", "--size", "4"}), 1, "12 empty squares");
    check_book_failure(run({"openings", "--count", "0"}), 2, "--count");
    check_book_failure(run({"openings", "--within", "-1"}), 2, "--within");
}
