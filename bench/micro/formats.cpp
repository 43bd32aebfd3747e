// Reading game records, beside only replaying their moves. Ten times the games should take ten
// times as long, and no more memory.
#include <benchmark/benchmark.h>
#include <reversi/formats.hpp>

#include <cstddef>
#include <cstdint>
#include <istream>
#include <streambuf>
#include <string>
#include <vector>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "support/games.hpp"
#include "support/wthor.hpp"

namespace {

using namespace reversi;

constexpr std::int64_t base_games = 100'000;

/// Seeded random games, each played to its end.
struct GameBase {
    std::vector<std::vector<Move>> moves;
    std::string transcripts;
    std::string wthor;
    /// The sum of each game's plies and of its last square's index.
    std::int64_t checksum = 0;
};

std::int64_t checksum_of(std::size_t plies, Move last) {
    return static_cast<std::int64_t>(plies) + Size{}.index(last.square());
}

const GameBase& game_base() {
    static const GameBase base = [] {
        GameBase made;
        for (std::int64_t i = 0; i < base_games; ++i) {
            const Game<Board> game = test::random_game(Board{}, static_cast<std::uint64_t>(i));
            made.moves.emplace_back(game.moves().begin(), game.moves().end());
            made.transcripts.append(to_transcript(game)).append("\n");
            made.wthor.append(test::wthor_game(game));
            made.checksum += checksum_of(game.moves().size(), game.moves().back());
        }
        return made;
    }();
    return base;
}

/// A file of a header and some copies of a body, which is never in memory as a whole.
class RepeatedFile : public std::streambuf {
public:
    RepeatedFile(std::string header, const std::string& body, std::int64_t copies)
        : header_(std::move(header)), body_(body), copies_(copies) {
        setg(header_.data(), header_.data(), header_.data() + header_.size());
    }

private:
    int_type underflow() override {
        if (copies_ == 0)
            return traits_type::eof();
        --copies_;
        char* bytes = const_cast<char*>(body_.data()); // A stream that is only read writes none.
        setg(bytes, bytes, bytes + body_.size());
        return traits_type::to_int_type(*bytes);
    }

    std::string header_;
    const std::string& body_;
    std::int64_t copies_;
};

/// The bytes allocated and not yet freed, where the C library tells; otherwise 0.
std::size_t heap_in_use() {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

void records_replay_only(benchmark::State& state) {
    const GameBase& base = game_base();
    for ([[maybe_unused]] auto round : state) {
        std::int64_t checksum = 0;
        for (const std::vector<Move>& moves : base.moves) {
            Board board;
            std::size_t plies = 0;
            for (const Move move : moves)
                plies += board.play(move) ? 1U : 0U;
            benchmark::DoNotOptimize(board);
            checksum += checksum_of(plies, moves.back());
        }
        if (checksum != base.checksum)
            state.SkipWithError("a move was refused");
    }
    state.SetItemsProcessed(state.iterations() * base_games);
}

/// Reads from a stream, with the format left to be found. `heap_bytes` is what the reader holds
/// once it has reached the end.
void records_read(benchmark::State& state, Format format) {
    const GameBase& base = game_base();
    const std::int64_t games = state.range(0);
    const bool is_wthor = format == Format::wthor;
    for ([[maybe_unused]] auto round : state) {
        RepeatedFile file{is_wthor ? test::wthor_header(static_cast<std::size_t>(games)) : "",
                          is_wthor ? base.wthor : base.transcripts, games / base_games};
        std::istream stream{&file};
        const std::size_t heap_before = heap_in_use();
        RecordReader reader{stream};
        std::int64_t checksum = 0;
        for (const Expected<Record>& record : reader)
            checksum += record ? checksum_of(record->moves.size(), record->moves.back().move) : 0;
        if (heap_before != 0)
            state.counters["heap_bytes"] = static_cast<double>(heap_in_use() - heap_before);
        if (checksum != base.checksum * (games / base_games))
            state.SkipWithError("the games read are not the games written");
    }
    state.SetItemsProcessed(state.iterations() * games);
}

BENCHMARK(records_replay_only)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(records_read, wthor, Format::wthor)
    ->Arg(base_games)
    ->Arg(10 * base_games)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(records_read, transcript, Format::transcript)
    ->Arg(base_games)
    ->Arg(10 * base_games)
    ->Unit(benchmark::kMillisecond);

} // namespace
