// `play FILE MILLISECONDS` prints the empties of each solved position, and the discs that the
// engine loses there: the mean over all eight orientations. Only the interface of release 1.0.0 is
// used.
#include <reversi/engine.hpp>

#include <chrono>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

#include "exact.hpp"
#include "support/data.hpp"

namespace {

using namespace reversi;

/// The margins on a line of an OBF file, by the names of the moves.
std::map<std::string, int> margins_on(const std::string& line) {
    std::istringstream fields{line.substr(line.find(';') + 1)};
    std::map<std::string, int> margins;
    int margin = 0;
    for (std::string name; std::getline(fields >> std::ws, name, ':') >> margin; fields.ignore())
        margins[to_string(parse_move(name).value())] = margin;
    return margins;
}

} // namespace

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "usage: play FILE MILLISECONDS\n";
        return 2;
    }
    const std::chrono::milliseconds time{std::stoi(arguments[2])};
    Engine<Board> engine{{.scoring = hard::scoring}};
    Engine<Board> solver = hard::make_solver();
    const auto lines = test::data_lines(arguments[1]);
    auto next = lines.begin();
    for (const test::ObfRow& row : test::obf_rows(arguments[1])) {
        std::map<std::string, int> margins = margins_on(*next++);
        int lost = 0;
        for (const Symmetry symmetry : symmetries(Board::size())) {
            engine.reset();
            const SearchResult result =
                engine.search(transformed(row.board, symmetry), {.time = time});
            const Move move = transformed(result.move.value(), inverse(symmetry), Board::size());
            const auto [known, is_new] = margins.try_emplace(to_string(move));
            if (is_new)
                known->second = hard::margin_after(solver, row.board, move);
            if (known->second > row.margin ||
                result.score.exact_margin().value_or(row.margin) != row.margin) {
                std::cerr << "a wrong answer for " << to_string(row.board) << '\n';
                return 1;
            }
            lost += row.margin - known->second;
        }
        std::cout << empty_count(row.board) << ' ' << lost / 8.0 << '\n';
    }
}
