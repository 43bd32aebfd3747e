#include <reversi/openings.hpp>

#include "tool/commands/commands.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {

int run_openings(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    StartsOptions wanted = options.starts;
    wanted.scoring = options.rules.scoring.value_or(Scoring::discs);
    wanted.limits = options.player.limits(platform::interrupted);
    if (!options.player.has_limit())
        wanted.limits.depth = StartsOptions::default_depth;
    const DynamicBoard start = read_position(options.operands, options.rules).board();

    Progress progress{console};
    // Every search reports depth 1 exactly once.
    std::uint64_t tried = 0;
    wanted.limits.progress = [&](const SearchResult& result) {
        tried += result.depth == 1 ? 1 : 0;
        if (progress.is_due())
            progress.show(counted(tried, "position") + " searched");
    };
    const std::vector<DynamicGame> starts = or_fail(balanced_starts(start, wanted));
    progress.clear();

    for (const DynamicGame& game : starts)
        console.out << or_fail(write_record(to_record(game), Format::transcript));
    flush_output(console);
    console.err << counted(starts.size(), "start") << " of " << with_commas(tried)
                << " tried, within " << with_decimals(wanted.within / 100.0, 2)
                << " discs by: reversi search --moves 1"
                << PlayerOptions{.depth = wanted.limits.depth, .nodes = wanted.limits.nodes}
                       .strength_flags()
                << '\n';
    return exit_success;
}

} // namespace reversi::tool
