// An engine for both protocols that does one thing wrong, as its argument says.
#include <chrono>
#include <iostream>
#include <string>
#include <thread>

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    if (fault == "slow-start")
        std::this_thread::sleep_for(std::chrono::seconds{1});
    bool is_nboard = false;
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        is_nboard = is_nboard || line == "nboard 2";
        const bool wants_move = line == "go" || line.starts_with("genmove");
        if (wants_move && fault == "crash")
            return 3;
        if (wants_move && fault == "hang")
            std::this_thread::sleep_for(std::chrono::minutes{1});
        while (wants_move && fault == "chatter" && std::cout << "status thinking\n") {
        }
        const std::string move = fault == "illegal"    ? "A1"
                                 : fault == "pass"     ? "pass"
                                 : fault == "nonsense" ? "what?"
                                                       : "resign";
        if (fault == "no-list" && line == "list_commands")
            std::cout << "? unknown command\n\n";
        else if (!is_nboard) // A controller must discard the bell and the returns.
            std::cout << "= \a" << (wants_move ? move : "") << "\r\n\r\n";
        else if (wants_move)
            std::cout << "=== " << move << '\n';
        else if (line.starts_with("ping"))
            std::cout << "pong" << line.substr(4) << '\n';
        std::cout.flush();
    }
}
