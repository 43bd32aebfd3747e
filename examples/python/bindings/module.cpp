#include "values.hpp"

NB_MODULE(_core, module) {
    using namespace bindings;
    // A daemon thread keeps its objects past the end of the interpreter.
    nb::set_leak_warnings(false);
    module.attr("version") = version;
    bind_variant(module);
    bind_game(module);
    bind_perft(module);
    bind_records(module);
    bind_score(module);
    bind_openings(module);
    bind_weights(module);
    bind_searchers(module);
    bind_coach(module);
    bind_bulk(module);
    bind_learning(module);
}
