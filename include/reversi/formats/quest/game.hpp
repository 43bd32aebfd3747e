// One game in the JSON of Othello Quest:
//
//     {"id": "...", "created": "...", "players": [{"name": "Ann", "oldR": 1500}, {...}],
//      "position": {"startPos": "f5f4", "moves": [{"t": 900, "m": "e3"}, {"s": "LOSE:RESIGN"}]}}
//
// or in the plainer JSON of other programs, and of our tool:
//
//     {"black": "Ann", "start": "<board string>", "moves": ["f5", "d6"]}
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "../text/json.hpp"
#include "../transcript/line.hpp"

namespace reversi::inline v1::detail::formats {

/// The part of a game that holds its moves and its start: its position, itself, or a bare list of
/// moves. Null if the value is no game. Within an object, a list of squares could be anything, and
/// `may_be_bare` is false.
inline const JsonValue* quest_position(const JsonValue& value, bool may_be_bare) noexcept {
    if (value.is_list())
        return value.extent > 1 && (value.first()->member("m") != nullptr ||
                                    (may_be_bare && is_only_squares(value.first()->content())))
                   ? &value
                   : nullptr;
    if (const JsonValue* position = value.member("position");
        position != nullptr && position->is_object())
        return position;
    return value.member("moves") != nullptr || value.member("m") != nullptr ? &value : nullptr;
}

/// Fails if a member that we do not read has moves, rather than leave them out.
inline Expected<void> refuse_stray_moves(const JsonValue& member) {
    if (member.name == "id" || !is_only_squares(member.content()))
        return {};
    return member.place().error(ErrorCode::bad_text, R"(moves belong in "m" or in "startPos")");
}

/// Reads how a game ended for `mover`, such as "LOSE:RESIGN". A "SCORE" is the board's own.
inline Expected<void> read_quest_status(const JsonValue& value, Color mover, Record& record) {
    TextCursor status = value.cursor_on(value.content());
    if (status.skip("score") || status.at_end())
        return {};
    if (status.skip("draw")) {
        record.result = result_of_margin(0);
        return {};
    }
    const bool wins = status.skip("win");
    if (!wins && !status.skip("lose"))
        return add_tag(record, status, {"ResultText", json_text(&value)});
    record.result = StatedResult{.outcome = wins == (mover == Color::black) ? Outcome::black_wins
                                                                            : Outcome::white_wins,
                                 .ending = status.skip(":resign") ? Ending::resignation
                                           : status.skip(":time") ? Ending::timeout
                                                                  : Ending::forfeit};
    return {};
}

/// Plays a move, which is "-" for a pass.
inline Expected<void> play_quest_move(const JsonValue& value, Replay& replay) {
    const std::string_view content = value.content();
    if (content.size() == 2 && replay.try_play({content[0] - 'a', content[1] - '1'}))
        return {};
    TextCursor text = value.cursor_on(content);
    const std::optional<Move> move = text.skip("-") ? Move::pass() : read_move(text);
    if (!move || !text.at_end())
        return value.place().expected("a move such as \"f5\"");
    return value.place().placed(replay.play(*move));
}

/// Reads an entry of the list of moves. It is a move, or has a move "m", the milliseconds "t" that
/// it took, and a status "s".
inline Expected<void> read_quest_entry(const JsonValue& entry, Replay& replay) {
    if (!entry.is_object())
        return play_quest_move(entry, replay);
    const JsonValue* value = nullptr;
    const JsonValue* time = nullptr;
    const JsonValue* status = nullptr;
    for (const JsonValue* item = entry.first(); item != entry.end(); item = item->end()) {
        const char name = item->name.size() == 1 ? item->name[0] : '\0';
        if (name == 'm' && value == nullptr)
            value = item;
        else if (name == 't')
            time = item;
        else if (Expected<void> checked = refuse_stray_moves(*item); !checked)
            return checked;
        else if (name == 's')
            status = item;
    }
    const Color mover = replay.turn();
    if (value != nullptr) {
        const int before = replay.count();
        if (Expected<void> played = play_quest_move(*value, replay); !played)
            return played;
        if (const std::optional<double> taken = json_number(time); taken && replay.count() > before)
            replay.record().moves.back().seconds = *taken / 1000;
    }
    if (status == nullptr || !status->is_string())
        return {};
    return read_quest_status(*status, mover, replay.record());
}

/// Sets up the board, and plays the moves of a set start, such as an XOT opening.
inline Expected<void> read_quest_start(const JsonValue& position, const ReadOptions& options,
                                       Replay& replay) {
    Size size = options.size.value_or(Size{});
    if (const std::optional<double> side = json_number(position.member("size")))
        size = {static_cast<int>(*side), static_cast<int>(*side)};
    if (const Expected<void> set = set_up_for(std::nullopt, size, {}, replay); !set)
        return position.place().error(set.error());
    if (const JsonValue* start = position.member("start");
        start != nullptr && start->is_string() &&
        resembles_board(start->cursor_on(start->content()))) {
        TextCursor text = start->cursor_on(start->content());
        const Expected<DynamicBoard> board = read_board(text, std::nullopt);
        if (!board || !text.at_end())
            return board ? text_after_board(text, board->size()) : board.error();
        replay.set_up(*board);
    }
    if (const JsonValue* start = position.member("startPos");
        start != nullptr && start->text != "null") {
        TextCursor text = start->cursor_on(start->content());
        Transcript opening{replay};
        if (Expected<void> played = play_moves(text, opening); !played)
            return played;
        if (!trim(text.rest()).empty())
            return text.expected("a move such as f5");
        replay.record().dealt_moves = static_cast<int>(replay.record().moves.size());
    }
    for (const JsonValue* item = position.first(); item != position.end(); item = item->end()) {
        if (position.is_list() || item->name == "startPos" || item->name == "m")
            continue;
        if (Expected<void> checked = refuse_stray_moves(*item); !checked)
            return checked;
    }
    return {};
}

/// Reads a result such as {"winner": "white", "margin": -10, "ending": "timeout"}.
inline void read_json_result(const JsonValue& value, Record& record) {
    const JsonValue* winner = value.member("winner");
    const std::string name = json_text(winner);
    if (winner == nullptr || !(winner->text == "null" || name == "black" || name == "white"))
        return;
    record.result = {name.empty()      ? Outcome::draw
                     : name == "black" ? Outcome::black_wins
                                       : Outcome::white_wins,
                     json_number(value.member("margin")),
                     ending_named(json_text(value.member("ending"))).value_or(Ending::played)};
}

/// Black is the first of the players.
inline void read_quest_facts(const JsonValue& game, Record& record) {
    const JsonValue* created = game.member("created");
    record.date = json_text(created != nullptr ? created : game.member("date"));
    record.black = json_text(game.member("black"));
    record.white = json_text(game.member("white"));
    record.event = json_text(game.member("event"));
    if (const JsonValue* result = game.member("result"))
        read_json_result(*result, record);
    if (std::string id = json_text(game.member("id")); !id.empty())
        record.tags.push_back({"GameId", std::move(id)});
    const JsonValue* players = game.member("players");
    if (players == nullptr || !players->is_list())
        return;
    const JsonValue* player = players->first();
    for (const bool is_black : {true, false}) {
        if (player == players->end())
            return;
        (is_black ? record.black : record.white) =
            json_text(player->is_object() ? player->member("name") : player);
        if (const std::optional<double> rating = json_number(player->member("oldR")))
            record.tags.push_back({is_black ? "BlackElo" : "WhiteElo", decimal_text(*rating)});
        player = player->end();
    }
}

/// Precondition: `position` is the `quest_position` of `game`.
inline Expected<void> read_quest_game(const JsonValue& game, const JsonValue& position,
                                      const ReadOptions& options, Record& record) {
    Replay replay{record};
    read_quest_facts(game, record);
    Expected<void> read = read_quest_start(position, options, replay);
    if (!read)
        return read;
    const JsonValue* moves = position.is_list() ? &position : position.member("moves");
    if (moves == nullptr && position.member("m") != nullptr) {
        read = read_quest_entry(position, replay);
    } else if (moves == nullptr || !moves->is_list()) {
        return position.place().error(ErrorCode::unsupported, "the JSON has no list of \"moves\"");
    } else {
        for (const JsonValue* entry = moves->first(); entry != moves->end(); entry = entry->end()) {
            if (Expected<void> played = read_quest_entry(*entry, replay); !played)
                return played;
        }
    }
    replay.finish();
    if (const std::optional<double> dealt = json_number(game.member("dealt_moves")))
        record.dealt_moves =
            std::clamp(static_cast<int>(*dealt), 0, static_cast<int>(record.moves.size()));
    return read;
}

} // namespace reversi::inline v1::detail::formats
