// The files in tests/data. A file that is missing or malformed ends the program with a message, so
// that no test can pass on no rows.
#pragma once

#include <reversi/rules.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::test {

inline void require_data(bool is_good, std::string_view what) {
    if (!is_good) {
        std::fprintf(stderr, "bad test data: %s\n", std::string{what}.c_str());
        std::abort();
    }
}

inline std::string data_path(std::string_view name) {
    return std::string{REVERSI_TEST_DATA}.append("/").append(name);
}

/// A file's lines, without blank ones and comments.
inline std::vector<std::string> data_lines(const std::string& path) {
    std::ifstream file{path};
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && line.back() == '\r')
            line.pop_back();
        if (!line.empty() && line[0] != '#' && line[0] != '%')
            lines.push_back(line);
    }
    require_data(!lines.empty(), path);
    return lines;
}

/// Reads a size and a start, such as "6x4 open".
inline DynamicBoard read_start(std::istream& fields, const std::string& line) {
    Size size;
    char by = 0;
    std::string start;
    fields >> size.width >> by >> size.height >> start;
    require_data(by == 'x' && size.is_supported() && (start == "fixed" || start == "open"), line);
    return DynamicBoard::create(size, start == "open" ? Start::open : Start::fixed).value();
}

struct PerftRow {
    DynamicBoard board;
    int depth = 0;
    std::uint64_t leaves = 0;
};

inline std::vector<PerftRow> perft_rows() {
    std::vector<PerftRow> rows;
    for (const std::string& line : data_lines(data_path("perft.txt"))) {
        std::istringstream fields{line};
        PerftRow row{read_start(fields, line)};
        require_data(static_cast<bool>(fields >> row.depth >> row.leaves), line);
        rows.push_back(row);
    }
    return rows;
}

/// A position, and the margin of the side to move under perfect play.
struct SolvedRow {
    DynamicBoard board;
    int discs = 0;
    int tournament = 0;

    [[nodiscard]] int margin(Scoring scoring) const {
        return scoring == Scoring::discs ? discs : tournament;
    }
};

inline std::vector<SolvedRow> endgames() {
    std::vector<SolvedRow> rows;
    for (const std::string& line : data_lines(data_path("endgames.txt"))) {
        std::istringstream fields{line};
        int side = 0;
        std::string cells;
        std::string turn;
        SolvedRow row;
        fields >> side >> cells >> turn >> row.discs >> row.tournament;
        const auto board = parse_board<DynamicBoard>(cells.append(turn), Size{side, side});
        require_data(fields && board, line);
        row.board = *board;
        rows.push_back(row);
    }
    return rows;
}

inline std::vector<SolvedRow> solved_starts() {
    std::vector<SolvedRow> rows;
    for (const std::string& line : data_lines(data_path("solved-starts.txt"))) {
        std::istringstream fields{line};
        SolvedRow row{read_start(fields, line)};
        require_data(static_cast<bool>(fields >> row.discs >> row.tournament), line);
        rows.push_back(row);
    }
    return rows;
}

/// The rows of `perft_rows`, `endgames` or `solved_starts` that have one size.
template <class Row>
std::vector<Row> of_size(std::vector<Row> rows, Size size) {
    std::erase_if(rows, [&](const Row& row) { return row.board.size() != size; });
    require_data(!rows.empty(), to_string(size));
    return rows;
}

/// An 8x8 position, with the first move that its line gives and that move's tournament margin.
struct ObfRow {
    Board board;
    Move move = Move::pass();
    int margin = 0;
};

/// For example `obf_rows(data_path("end14.obf"))`.
inline std::vector<ObfRow> obf_rows(const std::string& path) {
    std::vector<ObfRow> rows;
    for (const std::string& line : data_lines(path)) {
        std::istringstream fields{line};
        std::string position;
        std::string name;
        int score = 0;
        std::getline(fields, position, ';');
        std::getline(fields, name, ':') >> score;
        const auto board = parse_board<Board>(position);
        const auto move = parse_move(name);
        require_data(fields && board && move, line);
        rows.push_back({*board, *move, score});
    }
    return rows;
}

} // namespace reversi::test
