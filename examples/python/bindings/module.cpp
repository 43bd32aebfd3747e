#include "values.hpp"

NB_MODULE(_core, module) {
    using namespace bindings;
    // An `Mcts` whose model refers back to it is a cycle that lasts until the interpreter ends.
    nb::set_leak_warnings(false);
    module.attr("version") = version;
    bind_game(module);
    bind_perft(module);
    bind_records(module);
    bind_score(module);
    bind_openings(module);
    bind_searchers(module);
    bind_coach(module);
    bind_learning(module);
}
