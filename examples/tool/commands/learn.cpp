#include <chrono>
#include <filesystem>

#include <reversi/learn.hpp>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/players/weights.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {

int run_learn(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    const std::string& path = options.learn.file;
    if (path.empty() || path == "-")
        throw BadUsage{"weights are written to a file, and " + in_quotes(path) + " names none"};
    const DynamicBoard start = read_position(options.operands, options.rules).board();
    if (is_over(start))
        throw Failure{"the game is over, so there is nothing to learn from that position"};

    AtomicFile file{path};
    Progress progress{console};
    LearnOptions wanted{.games = options.learn.games,
                        .seed = options.player.seed.value_or(0),
                        .stop = platform::interrupted};
    if (std::error_code ignored; std::filesystem::exists(path, ignored))
        wanted.earlier = open_weights(path);
    const std::string name = to_string(start.variant());
    wanted.progress = [&](double part) {
        if (progress.is_due())
            progress.show("learning " + name + ": " + with_decimals(100 * part, 0) + "%");
    };

    const auto began = std::chrono::steady_clock::now();
    const LearnedEvaluator weights = or_fail(learn(start, wanted), path);
    const Duration time = std::chrono::steady_clock::now() - began;
    file.replace(weights.bytes());

    const bool is_continued = wanted.earlier.has_value();
    const bool is_stopped = platform::interrupted();
    progress.clear();
    progress.print(options.json ? learn_json(path, weights, time, is_continued, is_stopped)
                                : printable(path) + " has weights for " + name + ": " +
                                      counted(weights.bytes().size(), "byte") +
                                      (is_continued ? ", learned further in " : ", learned in ") +
                                      seconds_text(time) + (is_stopped ? ", and cut short" : ""));
    return exit_success;
}

} // namespace reversi::tool
