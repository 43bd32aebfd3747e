#include "tool/commands/json.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

using Json = nlohmann::ordered_json;

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A whole number is written without a point, so that it can be read as an integer.
Json json_number(std::optional<double> value) {
    if (!value || !std::isfinite(*value))
        return nullptr;
    return *value == std::round(*value) ? Json(std::llround(*value)) : Json(*value);
}

/// To a tenth of a percent.
Json json_chance(double chance) {
    return json_number(std::round(1000 * chance) / 1000);
}

Json json_moves(std::span<const Move> moves) {
    Json list = Json::array();
    for (const Move move : moves)
        list.push_back(to_string(move));
    return list;
}

/// Adds a move under `key`, and its score under keys that begin with `prefix`.
void add_rated(Json& json, std::optional<Move> move, Score score, const std::string& key = "move",
               const std::string& prefix = {}) {
    constexpr std::array kinds{"estimate", "win_rate", "win", "loss", "exact", "exact"};
    json[key] = move ? Json(to_string(*move)) : Json();
    json[prefix + "score"] = json_number(score.in_discs());
    json[prefix + "discs"] = json_number(score.expected_discs());
    json[prefix + "kind"] = kinds[static_cast<std::size_t>(score.kind())];
    if (score.kind() == Score::Kind::win_rate)
        json[prefix + "win_rate"] = json_number(score.as_win_rate());
}

void add_rated_moves(Json& json, const SearchResult& result, bool with_lines) {
    Json& list = json["moves"] = Json::array();
    for (const RatedMove& rated : result.moves) {
        add_rated(list.emplace_back(), rated.move, rated.score);
        if (with_lines)
            list.back()["line"] = json_moves(rated.line);
    }
}

Json json_reason(const Reason& reason) {
    Json json{{"kind", to_string(reason.kind)}};
    if (reason.square)
        json["square"] = to_string(*reason.square);
    else
        json.update({{"count", reason.count}, {"best_count", reason.best_count}});
    json["text"] = describe(reason);
    return json;
}

Json json_performance(const std::string& name, const Performance& side) {
    return {{"name", name},
            {"accuracy", json_number(side.accuracy)},
            {"moves", side.turns},
            {"best", side.count(Grade::best)},
            {"inaccuracies", side.count(Grade::inaccuracy)},
            {"mistakes", side.count(Grade::mistake)},
            {"blunders", side.count(Grade::blunder)},
            {"lost", json_number(side.discs_lost)}};
}

Json json_result(const Record& record) {
    const std::optional<StatedResult> result = result_of(record);
    if (!result)
        return nullptr;
    constexpr std::array endings{"played", "resignation", "timeout", "agreement", "forfeit"};
    const char* const winner = result->outcome == Outcome::black_wins ? "black" : "white";
    return {{"winner", result->outcome == Outcome::draw ? Json() : Json(winner)},
            {"margin", json_number(result->margin)},
            {"ending", endings[static_cast<std::size_t>(result->ending)]}};
}

Json at_position(std::uint64_t position) {
    return position == 0 ? Json() : Json{{"position", position}};
}

} // namespace

std::string search_json(const DynamicBoard& board, const SearchResult& result, Isa isa,
                        bool with_moves) {
    constexpr std::array reasons{"running", "finished", "depth", "nodes", "time", "stopped"};
    Json json;
    add_rated(json, result.move, result.score);
    json.update({{"win_chance", json_chance(win_chance(result.score, board))},
                 {"depth", result.depth},
                 {"nodes", result.nodes},
                 {"seconds", in_seconds(result.time)},
                 {"line", json_moves(result.line)},
                 {"reason", reasons[static_cast<std::size_t>(result.reason)]},
                 {"isa", to_string(isa)},
                 {"from_book", result.from_book}});
    if (with_moves)
        add_rated_moves(json, result, /*with_lines=*/true);
    return json_line(json);
}

std::string solve_json(std::uint64_t position, const DynamicBoard& board,
                       const SearchResult& result, std::string_view check, bool with_moves) {
    Json json = at_position(position);
    add_rated(json, result.move, result.score);
    json.update({{"nodes", result.nodes},
                 {"seconds", in_seconds(result.time)},
                 {"empties", empty_count(board)},
                 {"line", json_moves(result.line)}});
    if (!check.empty())
        json["check"] = check;
    if (with_moves)
        add_rated_moves(json, result, /*with_lines=*/false);
    return json_line(json);
}

std::string review_json(std::uint64_t record, int number, const MoveReview& review,
                        std::optional<std::string_view> opening) {
    Json json{{"record", record}, {"number", number}, {"color", to_string(review.mover)}};
    add_rated(json, review.played.move, review.played.score);
    add_rated(json, review.best.move, review.best.score, "best", "best_");
    json.update({{"lost", json_number(review.discs_lost())},
                 {"grade", to_string(review.grade)},
                 {"reasons", Json::array()},
                 {"reply", review.reply ? Json(to_string(*review.reply)) : Json()},
                 {"line", json_moves(review.played.line)},
                 {"best_line", json_moves(review.best.line)},
                 {"black_chance", json_chance(review.black_chance)},
                 {"opening", opening ? Json(*opening) : Json()}});
    for (const Reason& reason : review.reasons)
        json["reasons"].push_back(json_reason(reason));
    return json_line(json);
}

std::string game_review_json(std::uint64_t number, const Record& record,
                             const std::vector<MoveReview>& reviews,
                             std::optional<std::string_view> opening) {
    return json_line({{"record", number},
                      {"black", json_performance(record.black, {reviews, Color::black})},
                      {"white", json_performance(record.white, {reviews, Color::white})},
                      {"result", json_result(record)},
                      {"opening", opening ? Json(*opening) : Json()}});
}

std::string probe_json(const SearchResult& result, std::optional<std::string_view> opening,
                       std::size_t positions) {
    Json json{{"opening", opening ? Json(*opening) : Json()}, {"positions", positions}};
    add_rated(json, result.move, result.score);
    json["depth"] = result.depth;
    if (!result.move)
        json.update(
            {{"score", nullptr}, {"discs", nullptr}, {"kind", nullptr}, {"depth", nullptr}});
    add_rated_moves(json, result, /*with_lines=*/true);
    return json_line(json);
}

std::string learn_json(const std::string& path, const LearnedEvaluator& weights, Duration time,
                       bool is_continued, bool is_stopped) {
    return json_line({{"file", path},
                      {"variant", to_string(weights.variant())},
                      {"bytes", weights.bytes().size()},
                      {"seconds", in_seconds(time)},
                      {"continued", is_continued},
                      {"reason", is_stopped ? "stopped" : "finished"}});
}

std::string puzzle_json(const Puzzle<DynamicBoard>& puzzle) {
    return json_line({{"board", to_string(puzzle.board)},
                      {"move", to_string(puzzle.solution.move)},
                      {"score", json_number(puzzle.solution.score.in_discs())},
                      {"line", json_moves(puzzle.solution.line)}});
}

std::string record_json(std::uint64_t number, const Record& record) {
    Json json;
    json["record"] = number;
    json["black"] = record.black;
    json["white"] = record.white;
    json["event"] = record.event;
    json["date"] = record.date;
    json["result"] = json_result(record);
    json["start"] = to_string(record.start);
    // The moves are most of the line, and their names need no escaping.
    std::string line = json_line(json);
    line.back() = ',';
    line += R"("moves":[)";
    for (const RecordedMove& ply : record.moves) {
        line += line.back() == '[' ? "\"" : ",\"";
        line += to_string(ply.move);
        line += '"';
    }
    line += "]}";
    return line;
}

std::string perft_json(std::uint64_t position, int depth, std::uint64_t leaves, Duration time,
                       Isa isa) {
    Json json = at_position(position);
    json.update({{"depth", depth},
                 {"leaves", leaves},
                 {"seconds", in_seconds(time)},
                 {"isa", to_string(isa)}});
    return json_line(json);
}

std::string perft_json(std::uint64_t position, Move move, std::uint64_t leaves) {
    Json json = at_position(position);
    json.update({{"move", to_string(move)}, {"leaves", leaves}});
    return json_line(json);
}

std::string bench_json(std::string_view board, std::string_view work, std::uint64_t nodes,
                       Duration time) {
    return json_line(
        {{"board", board},
         {"work", work},
         {"nodes", nodes},
         {"seconds", in_seconds(time)},
         {"per_second", json_number(std::round(static_cast<double>(nodes) / in_seconds(time)))}});
}

std::string game_json(int number, const GameScore& score, const DynamicGame& opening,
                      const Record& record) {
    Json json{{"game", number},
              {"black", score.a_is_black ? "a" : "b"},
              {"winner", score.is_draw ? Json() : Json(score.a_wins ? "a" : "b")},
              {"discs", json_number(score.lead)},
              {"opening", to_transcript(opening)},
              {"moves", to_transcript(to_game<DynamicBoard>(record).value())}};
    if (!score.lead)
        json["reason"] = record.comment;
    return json_line(json);
}

std::string summary_json(const Tally& tally, const std::optional<Sprt>& sprt,
                         const std::array<Seat, 2>& seats) {
    const std::optional<Interval> discs = tally.discs_interval();
    Json json{{"games", tally.games()},
              {"wins", tally.wins()},
              {"draws", tally.draws()},
              {"losses", tally.losses()},
              {"score", json_number(tally.score())},
              {"mean_discs", json_number(tally.mean_discs())},
              {"elo", json_number(elo_of(tally.score()))},
              {"elo_low", json_number(elo_of(tally.score_interval().low))},
              {"elo_high", json_number(elo_of(tally.score_interval().high))},
              {"discs_low", discs ? json_number(discs->low) : Json()},
              {"discs_high", discs ? json_number(discs->high) : Json()}};
    for (const double count : tally.pairs())
        json["pairs"].push_back(json_number(count));
    if (sprt) {
        const std::optional<bool> decision = sprt->decision(tally.pairs());
        json["sprt"] = {{"elo0", json_number(sprt->elo0)},
                        {"elo1", json_number(sprt->elo1)},
                        {"llr", sprt->log_likelihood_ratio(tally.pairs())},
                        {"bound", Sprt::bound},
                        {"accepted", decision ? Json(*decision ? "H1" : "H0") : Json()}};
    }
    for (const Seat& seat : seats) {
        Json& side = json[&seat == seats.data() ? "a" : "b"];
        side = {{"name", seat.spec.name},
                {"seconds", in_seconds(seat.spent.time)},
                {"moves", seat.spent.moves},
                {"forfeits", seat.spent.forfeits}};
        if (seat.spec.protocol == Protocol::none)
            side["nodes"] = seat.spent.nodes;
    }
    return json_line(json);
}

} // namespace reversi::tool
