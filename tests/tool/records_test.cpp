#include "harness.hpp"

namespace reversi::tool::test {

TEST_CASE("convert carries games through every format that has moves") {
    const std::string games = black_must_pass + "e3\n" + wipe_out_game + "\n";
    for (const std::string format : {"transcript", "ggf", "pgn", "sgf", "saved"}) {
        CAPTURE(format);
        const Run written = run({"convert", "-", "--to", format}, games);
        CHECK(written.status == 0);
        CHECK(run({"convert", "-", "--to", "transcript"}, written.out).out == games);
    }
    CHECK(run({"convert", "-", "--to", "board", "--size", "4"}, "B1").out ==
          "-X---XX--XO----- O\n");
    CHECK(run({"convert", "-", "--to", "obf", "--size", "4"}, "B1").out == "-X---XX--XO----- O;\n");
}

TEST_CASE("convert writes a game as one line of JSON, in which names stay text") {
    const auto json = [](const std::string& game) {
        return run({"convert", "-", "--to", "json"}, game);
    };
    CHECK(json("(;GM[Othello]PC[Open]DT[2024]PB[A\"n\\n]PW[Zo\xeb]RE[-64:r]TY[4]B[B1];)").out ==
          R"({"record":1,"black":"A\"n\\n","white":"Zo)"
          "\xc3\xab"
          R"(","event":"Open","date":"2024",)"
          R"("result":{"winner":"white","margin":-64,"ending":"resignation"},)"
          R"("start":"-----OX--XO----- X","moves":["b1"]})"
          "\n");
    const Run two = json(black_must_pass + "e3\n" + wipe_out_game + "\n");
    REQUIRE(two.lines().size() == 2);
    CHECK(field(two.lines()[0], "result") == "null");
    CHECK(two.lines()[0].ends_with(R"("c1","pass","e3"]})"));
    CHECK(two["winner"] == "black");
    CHECK(two["margin"] == "13");

    const Scratch folder;
    CHECK(run({"convert", "-", "-o", folder.path("games.JSON")}, wipe_out_game).status == 0);
    CHECK(folder.read("games.JSON") == json(wipe_out_game).out);
}

TEST_CASE("convert reads its own JSON back") {
    const std::string game = "(;GM[Othello]PC[Open]DT[2024]PB[Ann]PW[Bob]TY[4]RE[-4.000:t]"
                             "BO[4 ---- -O*- -*O- ---- *]B[B1];)\n";
    const std::string json = run({"convert", "-", "--to", "json"}, game).out;
    CHECK(run({"convert", "-", "--to", "ggf"}, json).out == game);
}

TEST_CASE("no control character of any kind is printable") {
    CHECK(printable("a\x7f\xc2\x80\xc2\x9b\xc2\x9fz\xc2\xa0") == "a    z\xc2\xa0");
}

TEST_CASE("numbers are read and written when they are named, and otherwise named by the error") {
    const std::string numbers = "37 43 18 19\n19 18 26 34\n";
    const std::string games = "f5d6c3d3\nd3c3c4c5\n";
    CHECK(run({"convert", "-", "--from", "numbers", "--to", "transcript"}, numbers).out == games);
    CHECK(run({"convert", "-", "--to", "numbers"}, games).out == numbers);
    CHECK(has(run({"convert", "-", "--to", "numbers"}, black_must_pass + "e3").out, " 2 64 20"));
    for (const Run& unnamed : {run({"convert", "-", "--to", "pgn"}, numbers),
                               run({"solve", "-"}, numbers), run({"perft", "37", "43", "18"})}) {
        CHECK(unnamed.status == 1);
        CHECK(has(unnamed.err, "convert --from numbers"));
    }
    CHECK(run({"convert", "-", "-o", "unasked.numbers"}, games).status == 2);
}

TEST_CASE("convert reports a bad game and goes on") {
    const Run result = run({"convert", "-", "--to", "transcript"}, "f5d6\nf5f5\nc4c3\n");
    CHECK(result.status == 1);
    CHECK(result.out == "f5d6\nc4c3\n");
    CHECK(has(result.err, "standard input: line 2"));
}

TEST_CASE("a picture is of one record") {
    const Run both = run({"convert", "-", "--to", "svg"}, "f5d6\nc4c3\n");
    CHECK(both.status == 1);
    CHECK(has(both.err, "--record"));
    const Run second = run({"convert", "-", "--to", "svg", "--record", "2"}, "f5d6\nc4c3\nf5f6\n");
    CHECK(second.status == 0);
    CHECK(second.out == run({"convert", "-", "--to", "svg"}, "c4c3").out);
    CHECK(has(run({"convert", "-", "--to", "svg", "--record", "3"}, "f5").err, "only 1 record"));
}

TEST_CASE("an output file is replaced only by a whole result") {
    const Scratch folder;
    const std::string target = folder.write("games.ggf", "old");

    SUBCASE("its extension names the format, and it may be the input") {
        folder.write("games.ggf", "f5d6\n");
        CHECK(run({"convert", target, "-o", target}).status == 0);
        CHECK(has(folder.read("games.ggf"), "B[F5]W[D6]"));
        CHECK(folder.file_count() == 1);
    }
    SUBCASE("an incomplete result goes beside it") {
        const Run result = run({"convert", "-", "-o", target}, "f5d6\nf5f5\n");
        CHECK(result.status == 1);
        CHECK(has(result.err, "games.ggf.partial"));
        CHECK(folder.read("games.ggf") == "old");
        CHECK(has(folder.read("games.ggf.partial"), "B[F5]W[D6]"));
    }
    SUBCASE("no result leaves nothing behind") {
        CHECK(run({"convert", "-", "-o", target}, "f5f5\n").status == 1);
        CHECK(run({"convert", "-", "-o", target}, "").status == 1);
        CHECK(folder.read("games.ggf") == "old");
        CHECK(folder.file_count() == 1);
    }
    SUBCASE("a place that cannot be written is named") {
        CHECK(has(run({"convert", "-", "-o", folder.path("no/x.ggf")}, "f5").err, "cannot write"));
    }
}

TEST_CASE("WTHOR's names are found beside the base, in any letter case") {
    const auto header = [](char games, char names) {
        return std::string{20, 24, 1, 1, games, 0, 0, 0, names, 0, '\xe8', 7, 8, 0, 24, 0};
    };
    const auto padded = [](std::string text, std::size_t length) {
        text.resize(length);
        return text;
    };
    const Scratch folder;
    folder.write("wthor.JOU", header(0, 2) + padded("Ann", 20) + padded("Bob", 20));
    folder.write("WTH.trn", header(0, 1) + padded("Open", 26));
    const std::string base =
        folder.write("a.WTB", header(1, 0) + padded({0, 0, 1, 0, 0, 0, 33, 33, 56, 64}, 68));
    const Run result = run({"convert", base, "--to", "ggf"});
    CHECK(has(result.out, "PC[Open]"));
    CHECK(has(result.out, "PB[Bob]PW[Ann]"));
}

TEST_CASE("analyze gives each move's score, the best move and the discs lost") {
    // On 4x4 every score is exact, so each can be checked against a solve.
    const Run result = run({"analyze", "-", "--size", "4", "--depth", "12", "--json"}, "b1c1d3");
    REQUIRE(result.lines().size() == 3);
    const auto solved = [](const std::string& moves) {
        return std::stoi(run({"solve", "-", "--size", "4", "--json"}, moves)["score"]);
    };
    const std::string second = result.lines()[1];
    CHECK(field(second, "color") == "white");
    CHECK(field(second, "move") == "c1");
    CHECK(field(second, "best_score") == "8");
    CHECK(std::stoi(field(second, "score")) == -solved("b1c1"));
    CHECK(std::stoi(field(second, "lost")) == 8 + solved("b1c1"));
    CHECK(std::stoi(field(second, "lost")) > 0);
    CHECK(solved("b1" + field(second, "best")) == -8);
    CHECK(field(result.lines()[0], "lost") == "0");
}

TEST_CASE("analyze skips passes, and rates the moves of a bare position") {
    const Run game = run({"analyze", "-", "--depth", "1", "--json"}, black_must_pass + "e3");
    CHECK(game.lines().size() == 9);
    CHECK(game["number"] == "9");
    CHECK(game["color"] == "white");
    CHECK(run({"analyze", "-", "--depth", "1", "--json"}, "-----OX--XO----- X").lines().size() ==
          4);
}

TEST_CASE("analyze writes annotated records and charts, in which names stay text") {
    const std::string game = "(;GM[Othello]PB[<b>&Ann]PW[Bob]TY[4]B[B1]W[C1]B[D3];)";
    const Run record = run({"analyze", "-", "--depth", "12", "--to", "sgf"}, game);
    CHECK(has(record.out, "Best was a1"));
    CHECK(run({"convert", "-", "--to", "board"}, record.out).out ==
          run({"convert", "-", "--to", "board"}, game).out);
    CHECK(has(run({"analyze", "-", "--depth", "12", "--to", "ggf"}, game).out, "B[B1/-10.00]"));

    const Run chart = run({"analyze", "-", "--depth", "12", "--to", "svg"}, game);
    CHECK(chart.out.starts_with("<svg"));
    CHECK(chart.out.ends_with("</svg>\n"));
    CHECK(has(chart.out, "<title>3. d3"));
    CHECK(has(chart.out, "&#60;b&#62;&#38;Ann - Bob"));
    CHECK_FALSE(has(chart.out, "<b>"));
}

TEST_CASE("analyze replaces its own earlier notes, and keeps people's") {
    const std::string remark = "Best was a1 (I think). Best is best.";
    for (const std::string format : {"ggf", "pgn", "sgf"}) {
        const auto analyzed = [&](const std::string& record, const Words& player) {
            Words arguments{"analyze",  "-",   "--to",      format,
                            "--memory", "1MB", "--scoring", "discs"};
            arguments.insert(arguments.end(), player.begin(), player.end());
            return run(arguments, record).out;
        };
        // The last moves of the game have proofs for scores.
        for (const std::string& moves :
             Words{"B[E6]W[F4]B[E3]W[F6]CO[" + remark + "]B[G5]W[D6]B[E7]W[F5]B[C4]",
                   "CO[" + remark + "]"}) {
            const std::string game = "(;GM[Othello]TY[8]" + moves + ";)";
            const std::string fresh = analyzed(game, {"--depth", "3"});
            CAPTURE(fresh);
            CHECK(has(fresh, remark));
            CHECK(has(fresh.substr(fresh.find(remark) + remark.size()), "Best "));
            for (const Words& earlier : {Words{"--depth", "3"}, Words{"--depth", "1"},
                                         Words{"--searcher", "mcts", "--nodes", "200"}})
                CHECK(analyzed(analyzed(game, earlier), {"--depth", "3"}) == fresh);
        }
    }
}

} // namespace reversi::tool::test
