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
#include <string_view>
#include <utility>

#include "../loose/moves.hpp"
#include "tree.hpp"

namespace reversi::inline v1::detail::formats {

/// The part of a game that holds its moves and its start: its position, itself, or a bare list of
/// moves. Null if the value is no game. Within an object, a list of squares could be anything, and
/// `may_be_bare` is false.
inline const JsonValue* json_position(const JsonValue& value, bool may_be_bare) noexcept {
    if (value.is_list()) {
        const JsonValue& first = value.extent > 1 ? *value.first() : missing_json;
        return first["m"] || (may_be_bare && is_only_squares(first.content())) ? &value : nullptr;
    }
    if (const JsonValue& position = value["position"]; position.is_object())
        return &position;
    return value["moves"] || value["m"] ? &value : nullptr;
}

inline Error no_json_moves(const TextCursor& where) {
    return where.error(ErrorCode::unsupported, "the JSON has no list of \"moves\"");
}

/// Fails if a member that we do not read has moves, rather than leave them out.
inline Expected<void> refuse_stray_moves(const JsonValue& member) {
    if (member.name == "id" || !is_only_squares(member.content()))
        return {};
    return member.place().error(ErrorCode::bad_text, R"(moves belong in "m" or in "startPos")");
}

/// Reads how a game ended for `mover`, such as "LOSE:RESIGN". A "SCORE" is the board's own.
inline Expected<void> read_quest_status(const JsonValue& value, Color mover, Record& record) {
    TextCursor status = value.inside();
    if (status.skip("score") || status.at_end())
        return {};
    if (status.skip("draw")) {
        record.result = result_of_margin(0);
        return {};
    }
    const bool wins = status.skip("win");
    if (!wins && !status.skip("lose"))
        return add_tag(record, status, {"ResultText", json_text(value)});
    record.result = StatedResult{.outcome = win_for(wins == (mover == Color::black)),
                                 .ending = status.skip(":resign") ? Ending::resignation
                                           : status.skip(":time") ? Ending::timeout
                                                                  : Ending::forfeit};
    return {};
}

/// Plays a move, which is "-" for a pass.
inline Expected<void> play_json_move(const JsonValue& value, Replay& replay) {
    const std::string_view content = value.content();
    if (content.size() == 2 && replay.try_play({content[0] - 'a', content[1] - '1'}))
        return {};
    TextCursor text = value.inside();
    const std::optional<Move> move = text.skip("-") ? Move::pass() : read_move(text);
    if (!move || !text.at_end())
        return value.place().expected("a move such as \"f5\"");
    return value.place().placed(replay.play(*move));
}

/// Reads an entry of the list of moves. It is a move, or has a move "m", the milliseconds "t" that
/// it took, and a status "s".
inline Expected<void> read_json_entry(const JsonValue& entry, Replay& replay) {
    if (!entry.is_object())
        return play_json_move(entry, replay);
    // One pass finds all three, since entries are nearly all of a file.
    const JsonValue* move = &missing_json;
    const JsonValue* time = &missing_json;
    const JsonValue* status = &missing_json;
    for (const JsonValue* item = entry.first(); item != entry.end(); item = item->end()) {
        if (item->name == "m" && !*move)
            move = item;
        else if (item->name == "t")
            time = item;
        else
            REVERSI_TRY(refuse_stray_moves(*item));
        status = item->name == "s" ? item : status;
    }
    const Color mover = replay.turn();
    const int before = replay.count();
    if (*move)
        REVERSI_TRY(play_json_move(*move, replay));
    if (const std::optional<double> taken = json_number(*time); taken && replay.count() > before)
        replay.record().moves.back().seconds = *taken / 1000;
    return status->is_string() ? read_quest_status(*status, mover, replay.record())
                               : Expected<void>{};
}

/// Sets up the board, and plays the moves of a set start, such as an XOT opening.
inline Expected<void> read_json_start(const JsonValue& position, const ReadOptions& options,
                                      Transcript& game) {
    Replay& replay = game.replay;
    if (const JsonValue& start = position["start"];
        start.is_string() && resembles_board(start.inside())) {
        TextCursor text = start.inside();
        const Expected<DynamicBoard> board = read_board(text, std::nullopt);
        REVERSI_TRY(board);
        if (!text.at_end())
            return text_after_board(text, board->size());
        replay.set_up(*board);
    } else {
        std::optional<Size> size;
        if (const std::optional<double> side = json_number(position["size"]))
            size = Size{static_cast<int>(*side), static_cast<int>(*side)};
        const ReadOptions fixed{
            .size = options.size, .variant = options.variant, .handicap = options.handicap};
        REVERSI_TRY(position.place().placed(set_up_for(std::nullopt, size, fixed, replay)));
    }
    if (const JsonValue& dealt = position["startPos"]; dealt && dealt.text != "null") {
        TextCursor text = dealt.inside();
        REVERSI_TRY(play_moves(text, game));
        if (!trim(text.rest()).empty())
            return expected_move(text);
        replay.record().dealt_moves = static_cast<int>(replay.record().moves.size());
    }
    for (const JsonValue* item = position.first(); item != position.end(); item = item->end()) {
        if (!position.is_list() && item->name != "startPos" && item->name != "m")
            REVERSI_TRY(refuse_stray_moves(*item));
    }
    return {};
}

/// Reads a result such as {"winner": "white", "margin": -10, "ending": "timeout"}.
inline std::optional<StatedResult> read_json_result(const JsonValue& result) {
    const std::string winner = json_text(result["winner"]);
    if (result["winner"].text != "null" && winner != "black" && winner != "white")
        return std::nullopt;
    return StatedResult{
        winner.empty() ? Outcome::draw : win_for(winner == "black"), json_number(result["margin"]),
        named<Ending>(json_text(result["ending"]), ending_names).value_or(Ending::played)};
}

/// Black is the first of the players.
inline void read_json_facts(const JsonValue& game, Record& record) {
    record.date = json_text(game["created"] ? game["created"] : game["date"]);
    record.black = json_text(game["black"]);
    record.white = json_text(game["white"]);
    record.event = json_text(game["event"]);
    record.result = read_json_result(game["result"]);
    if (std::string id = json_text(game["id"]); !id.empty())
        record.tags.push_back({"GameId", std::move(id)});
    const JsonValue& players = game["players"];
    const JsonValue* player = players.first();
    for (const bool is_black : {true, false}) {
        if (!players.is_list() || player == players.end())
            return;
        (is_black ? record.black : record.white) =
            json_text(player->is_object() ? (*player)["name"] : *player);
        if (const std::optional<double> rating = json_number((*player)["oldR"]))
            record.tags.push_back({is_black ? "BlackElo" : "WhiteElo", decimal_text(*rating)});
        player = player->end();
    }
}

/// Precondition: `position` is the `json_position` of `value`.
inline Expected<void> read_json_game(const JsonValue& value, const JsonValue& position,
                                     const ReadOptions& options, Record& record) {
    Transcript game{Replay{record}};
    read_json_facts(value, record);
    REVERSI_TRY(read_json_start(position, options, game));
    const JsonValue& moves = position.is_list() ? position : position["moves"];
    if (!moves && position["m"])
        REVERSI_TRY(read_json_entry(position, game.replay));
    else if (!moves.is_list())
        return no_json_moves(position.place());
    for (const JsonValue* entry = moves.first(); entry != moves.end(); entry = entry->end())
        REVERSI_TRY(read_json_entry(*entry, game.replay));
    game.replay.finish();
    if (const std::optional<double> dealt = json_number(value["dealt_moves"]))
        record.dealt_moves =
            std::clamp(static_cast<int>(*dealt), 0, static_cast<int>(record.moves.size()));
    return {};
}

} // namespace reversi::inline v1::detail::formats
