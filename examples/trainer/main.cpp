// The trainer of pattern weights. README.md has the recipe.
#include <CLI/CLI.hpp>

#include <cstdint>
#include <exception>
#include <iostream>
#include <utility>

#include "calibrate.hpp"
#include "embed.hpp"
#include "fit.hpp"
#include "self_play.hpp"

// The size is chosen when the trainer is built, since each one takes a while to compile.
#ifndef REVERSI_TRAINER_SIZE
#define REVERSI_TRAINER_SIZE 8
#endif

namespace {

int run(int argc, char** argv) {
    using namespace trainer;
    CLI::App app{"Trains pattern weights by self-play."};
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();

    PlaySettings play;
    std::pair<std::uint64_t, std::uint64_t> shard{1, 1};
    CLI::App& playing = *app.add_subcommand("play", "Play games, or go on with a stopped run");
    playing.add_option("output", play.output, "The games file")->required();
    playing.add_option("--weights", play.weights,
                       "Who plays; by default, the weight-free evaluator");
    playing.add_option("--games", play.games, "Games over all shards");
    playing.add_option("--depth", play.depth, "Search depth")->check(CLI::Range(1, 30));
    playing.add_option("--exact", play.exact, "Solve from this many empties")
        ->check(CLI::Range(0, 30));
    playing.add_flag("--close", play.is_close, "Keep most games close, by the leader's mistakes");
    playing.add_option("--seed", play.seed);
    playing.add_option("--shard", shard, "K/N: play every Nth game, from the Kth")->delimiter('/');

    FitSettings fitted;
    CLI::App& fitting =
        *app.add_subcommand("fit", "Fit weights to games, and show the error by phase");
    fitting.add_option("output", fitted.output, "The weights file")->required();
    fitting.add_option("games", fitted.games, "Games files")->required();
    fitting.add_option("--start", fitted.start, "Weights to refine, rather than start from zero");
    fitting.add_option("--blend", fitted.blend, "A label's share from later in the game")
        ->check(CLI::Range(0.0, 1.0));
    fitting.add_option("--iterations", fitted.iterations)->check(CLI::Range(1, 10'000));

    CalibrateSettings spreads;
    CLI::App& calibrating =
        *app.add_subcommand("calibrate", "Fit ProbCut's spreads into a weights file");
    calibrating.add_option("weights", spreads.weights)->required();
    calibrating.add_option("--games", spreads.games)->check(CLI::Range(1, 1'000'000));
    calibrating.add_option("--depth", spreads.depth, "The deepest search")
        ->check(CLI::Range(4, 20));
    calibrating
        .add_option("--exact", spreads.exact, "Solve from this many empties; 0 keeps that fit")
        ->check(CLI::Range(8, 30) | CLI::IsMember({0}));
    calibrating.add_option("--seed", spreads.seed);

    Path weights;
    Path header;
    CLI::App& embedding = *app.add_subcommand("embed", "Write a weights file as a C++ header");
    embedding.add_option("weights", weights)->required();
    embedding.add_option("header", header)->required();

    CLI::App& extracting = *app.add_subcommand("extract", "Write such a header as a weights file");
    extracting.add_option("header", header)->required();
    extracting.add_option("weights", weights)->required();

    try {
        app.parse(argc, argv);
        if (shard.first < 1 || shard.first > shard.second)
            throw CLI::ValidationError{"--shard", "K must be from 1 to N"};
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    play.shard = shard.first;
    play.shards = shard.second;

    if (playing)
        self_play<REVERSI_TRAINER_SIZE>(play);
    else if (fitting)
        fit<REVERSI_TRAINER_SIZE>(fitted);
    else if (calibrating)
        calibrate<REVERSI_TRAINER_SIZE>(spreads);
    else if (extracting)
        extract<REVERSI_TRAINER_SIZE>(header, weights);
    else
        embed<REVERSI_TRAINER_SIZE>(weights, header);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "trainer: " << error.what() << '\n';
        return 1;
    }
}
