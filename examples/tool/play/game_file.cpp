#include "tool/play/game_file.hpp"

#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {

void save_game(const DynamicGame& game, const std::string& path, const ViewOptions& names) {
    std::string text = to_string(game) + "\n";
    if (const Format format = format_of_path(path).value_or(Format::saved);
        format != Format::saved) {
        Record record = to_record(game);
        record.black = names.black;
        record.white = names.white;
        text = or_fail(write_record(record, format), "cannot write " + path);
    }
    AtomicFile file{path};
    file.write(text);
    file.commit();
}

DynamicGame load_game(const std::string& path, const Rules& rules, const Console& console) {
    if (path == "-")
        throw Failure{"a game cannot be loaded from standard input, which brings the moves"};
    RecordFile file{path, rules, console};
    const Record* record = file.next();
    if (record == nullptr)
        throw Failure{"interrupted"};
    DynamicGame game = or_fail(to_game<DynamicBoard>(*record, Passes::manual));

    // A record has no undone moves, but the saved form may.
    std::ifstream again = open_input(path);
    Expected<DynamicGame> whole = parse_game<DynamicBoard>(LineReader{again}.next().value_or(""));
    if (!whole || whole->undone_moves().empty() || whole->board() != game.board())
        return game;
    whole->set_passes(Passes::manual);
    return *whole;
}

} // namespace reversi::tool
