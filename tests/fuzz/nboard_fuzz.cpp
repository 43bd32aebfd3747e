#include "fuzz.hpp"
#include "protocol.hpp"

// Every reply is one of the protocol's, and the engine still answers at the end.
REVERSI_FUZZ_TARGET(nboard, input) {
    using namespace reversi::tool;
    const std::string out = fuzz::converse(run_nboard, std::string{input} + "\nping 0\n");
    for (std::string_view line : split(out, '\n')) {
        const std::string_view word = take_word(line);
        fuzz::require(word.empty() || word == "set" || word == "status" || word == "nodestats" ||
                      word == "search" || word == "===" || word == "analysis" || word == "pong" ||
                      word == "learned");
    }
    fuzz::require(out.ends_with("pong 0\n") || input.find("quit") != std::string_view::npos);
}
