// Runs the tool's commands in this process.
#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "tool/command_line.hpp"
#include "tool/players/baseline.hpp"
#include "tool/players/built_in.hpp"
#include "tool/support/text.hpp"

// Set by CMake; a linter that reads one file at a time goes without.
#ifndef REVERSI_TOOL
#define REVERSI_TOOL "reversi"
#define REVERSI_FAULTY_ENGINE "reversi_faulty_engine"
#endif

namespace reversi::tool::test {

using Words = std::vector<std::string>;

/// After these moves black must pass, and the game goes on.
inline const std::string black_must_pass = "d3c3b3b2f5a3a1c1";
inline const std::string wipe_out_game = "e6f4e3f6g5d6e7f5c5";

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline Words lines_of(const std::string& text) {
    Words lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

/// The first value of a key in a line of JSON, without quotation marks. Not for lists or objects.
inline std::string field(const std::string& json, const std::string& key) {
    const std::size_t at = json.find("\"" + key + "\":");
    if (at == std::string::npos)
        return "(missing)";
    const std::string rest = json.substr(at + key.size() + 3);
    return rest[0] == '"' ? rest.substr(1, rest.find('"', 1) - 1)
                          : rest.substr(0, rest.find_first_of(",}"));
}

struct Run {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] Words lines() const { return lines_of(out); }

    /// A field of the last line.
    [[nodiscard]] std::string operator[](const std::string& key) const {
        return out.empty() ? err : field(lines().back(), key);
    }
};

inline Run run(const Words& arguments, const std::string& input = {},
               const PlayerFactory& factory = make_player) {
    std::istringstream in{input};
    std::ostringstream out;
    std::ostringstream err;
    const int status = run_command_line(arguments, {in, out, err}, factory);
    return {status, out.str(), err.str()};
}

/// A folder that is removed with all that it holds.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(folder_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    [[nodiscard]] std::string path(const std::string& name) const {
        return (folder_ / name).string();
    }

    std::string write(const std::string& name, const std::string& text) const {
        std::ofstream{path(name), std::ios::binary} << text;
        return path(name);
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream{path(name), std::ios::binary}.rdbuf();
        return text.str();
    }

    [[nodiscard]] std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator{folder_}, {});
    }

private:
    std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                    ("reversi-test-" + std::to_string(std::random_device{}()));
};

/// Makes random movers that note what they are asked.
struct Spy {
    struct Call {
        std::optional<int> depth;
        std::optional<Duration> time;
        std::optional<Clock> clock;
    };

    std::vector<Call> calls;
    /// Runs before each search.
    std::function<void(const Limits&)> on_search = [](const Limits& /*limits*/) {};

    PlayerFactory factory() {
        return
            [this](const PlayerOptions& /*options*/, const Variant& /*variant*/, Scoring scoring) {
                return Agent{*this, scoring};
            };
    }

private:
    struct Agent {
        Agent(Spy& owner, Scoring scoring) : spy(owner), mover({}, scoring) {}

        SearchResult search(const DynamicBoard& board, const Limits& limits) {
            return analyze(board, limits, 1);
        }

        SearchResult analyze(const DynamicBoard& board, const Limits& limits, int count) {
            spy.calls.push_back({limits.depth, limits.time, std::nullopt});
            spy.on_search(limits);
            return mover.analyze(board, limits, count);
        }

        SearchResult search_on_clock(const DynamicBoard& board, const Clock& clock,
                                     const Limits& limits) {
            SearchResult result = search(board, limits);
            spy.calls.back().clock = clock;
            return result;
        }

        [[nodiscard]] Scoring scoring() const { return mover.scoring(); }

        Spy& spy;
        Baseline mover;
    };
};

} // namespace reversi::tool::test
