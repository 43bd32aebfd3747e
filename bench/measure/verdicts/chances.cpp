// Fits the curves of `win_chance` to games of the engine's, and checks them on other games.
#include <reversi/engine.hpp>
#include <reversi/formats.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using namespace reversi;
using detail::ChanceCurve;
using DynamicGame = Game<DynamicBoard>;

/// About a good club player, who sometimes throws a win away.
constexpr int strength = 65;

struct Sample {
    DynamicBoard board;
    Score score;
    /// What the side to move went on to earn: 0, 0.5 or 1.
    double points = 0;
};

void add_samples(std::vector<Sample>& samples, const DynamicGame& game,
                 Engine<DynamicBoard>& judge) {
    const int depth = game.board().size().area() <= 100 ? 6 : 3;
    for (int ply = 0; ply < game.ply(); ply += 3) {
        const DynamicBoard& board = game.board(ply);
        const int lead = margin(game.board(), board.turn());
        samples.push_back({board, judge.analyze(board, {.depth = depth}, 1).score,
                           lead > 0   ? 1
                           : lead < 0 ? 0
                                      : 0.5});
    }
}

/// From games that begin with a few random moves.
std::vector<Sample> own_samples(Size size, int games, std::uint64_t first_seed) {
    std::vector<Sample> samples;
    Engine<DynamicBoard> judge{{.memory = 1 << 20}};
    for (std::uint64_t seed = first_seed; games-- > 0; ++seed) {
        Engine<DynamicBoard> player{{.seed = seed, .memory = 1 << 18}};
        DynamicGame game{DynamicBoard::create(size).value()};
        const int random_moves = Random{seed}.below(size.area() / 8);
        while (!is_over(game.board())) {
            player.set_strength(game.ply() < random_moves ? 0 : strength).value();
            game.play(player.search(game.board()).move.value()).value();
        }
        add_samples(samples, game, judge);
    }
    return samples;
}

/// Larger boards take much longer.
int games_for(Size size) {
    return size.area() <= 64 ? 2000 : 1000;
}

/// With a charge for steep steps in the curve, whose ends have few samples.
double log_loss(const ChanceCurve& curve, const std::vector<Sample>& samples) {
    double sum = 0;
    for (std::size_t i = 1; i < curve.leads.size(); ++i)
        sum += 20 * std::pow(std::log(curve.leads[i] / curve.leads[i - 1]), 2);
    for (const auto& [board, score, points] : samples) {
        const double phase = 1.0 * empty_count(board) / curve.size.area();
        const double chance =
            std::clamp(curve.chance(score.expected_discs(), phase), 1e-4, 1 - 1e-4);
        sum -= points * std::log(chance) + (1 - points) * std::log(1 - chance);
    }
    return sum;
}

/// By coordinate descent, in ever smaller steps.
void fit(Size size) {
    std::vector<Sample> samples = own_samples(size, games_for(size), 1'000'000);
    std::erase_if(samples, [](const Sample& sample) { return sample.score.is_proven(); });
    ChanceCurve curve{size};
    curve.leads.fill(8);
    double least = log_loss(curve, samples);
    for (int round = 1; round <= 24; ++round) {
        for (double& lead : curve.leads) {
            for (const double factor : {1 + 1.0 / round, 1 / (1 + 1.0 / round)}) {
                const double before = std::exchange(lead, std::clamp(lead * factor, 0.5, 99.0));
                const double loss = log_loss(curve, samples);
                lead = loss < least ? lead : before;
                least = std::min(least, loss);
            }
        }
    }
    std::printf("    {{%d, %d}, {", size.width, size.height);
    for (const double& lead : curve.leads)
        std::printf("%.1f%s", lead, &lead == &curve.leads.back() ? "}},\n" : ", ");
    std::fflush(stdout);
}

/// Prints the points earned less the chance given, in ten bands of chances. Each position counts
/// for both sides.
void check(Size size, const std::vector<Sample>& samples) {
    std::array<double, 10> errors{};
    std::array<int, 10> counts{};
    for (const auto& [board, score, points] : samples) {
        for (const bool is_mover : {true, false}) {
            const double chance = win_chance(is_mover ? score : -score, board);
            const auto band = std::min<std::size_t>(static_cast<std::size_t>(10 * chance), 9);
            errors[band] += 100 * ((is_mover ? points : 1 - points) - chance);
            ++counts[band];
        }
    }
    std::printf("%2dx%-2d", size.width, size.height);
    double worst = 0;
    for (std::size_t band = 0; band < errors.size(); ++band) {
        const double error = errors[band] / std::max(counts[band], 1);
        worst = std::max(worst, std::abs(error));
        std::printf(" %+5.1f", error);
    }
    std::printf("   worst %.1f points, of %zu positions\n", worst, samples.size());
    std::fflush(stdout);
}

int check_file(const char* path) {
    std::vector<Sample> samples;
    Engine<DynamicBoard> judge;
    std::ifstream file{path, std::ios::binary};
    for (const Expected<Record>& record : RecordReader{file}) {
        const DynamicGame game = to_game<DynamicBoard>(record.value()).value();
        if (is_over(game.board()))
            add_samples(samples, game, judge);
    }
    if (samples.empty())
        return std::fprintf(stderr, "%s has no finished games\n", path), 1;
    check(samples[0].board.size(), samples);
    return 0;
}

} // namespace

int main(int count, char** arguments) {
    const std::string_view word = count > 1 ? arguments[1] : "";
    if (!word.empty() && word != "fit" && word != "check")
        return check_file(arguments[1]);
    for (const ChanceCurve& curve : detail::chance_curves) {
        if (count > 2 && to_string(curve.size) != arguments[2])
            continue;
        if (word == "fit")
            fit(curve.size);
        else
            check(curve.size, own_samples(curve.size, games_for(curve.size), 1));
    }
}
