#include <vector>

#include "fuzz.hpp"
#include "protocol.hpp"

// Every reply has the protocol's form, and an error leaves the board as it was.
REVERSI_FUZZ_TARGET(gtp, input) {
    std::string commands = "showboard\n";
    for (const char letter : std::string{input} + "\n") {
        commands.push_back(letter);
        if (letter == '\n' || letter == '\r')
            commands.append("showboard\n");
    }
    const std::string out = fuzz::converse(reversi::tool::run_gtp, commands);

    std::vector<std::string_view> replies;
    for (std::string_view rest = out; !rest.empty();
         rest.remove_prefix(replies.back().size() + 2)) {
        fuzz::require(rest[0] == '=' || rest[0] == '?');
        fuzz::require(rest.find("\n\n") != std::string_view::npos);
        replies.push_back(rest.substr(0, rest.find("\n\n")));
    }
    for (std::size_t i = 1; i < replies.size(); ++i) {
        if (replies[i][0] == '?')
            fuzz::require(i + 1 < replies.size() && replies[i + 1] == replies[i - 1]);
    }
}
