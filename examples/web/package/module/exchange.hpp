// How values pass between library.js and the module's own functions. Numbers go in as arguments,
// and texts through `add_text`. An answer comes out as JSON. Failures are as in the C interface.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#define REVERSI_C_IMPLEMENTATION
#include <reversi/c/reversi.h>
#include <reversi/engine.hpp>

#include "json.hpp"

#define REVERSI_EXPORT extern "C" __attribute__((used, visibility("default"))) inline

// These are from library.js.

/// Whether the caller's thread no longer wants the answer. No other thread can reach this module's
/// memory, so a search has to ask.
extern "C" __attribute__((import_module("env"), import_name("is_aborted"))) bool is_aborted();
/// Whether the caller wants to hear of progress.
extern "C" __attribute__((import_module("env"), import_name("is_watched"))) bool is_watched();
/// Sends it the last answer, as progress.
extern "C" __attribute__((import_module("env"), import_name("send_progress"))) void send_progress();

namespace wasm {

using namespace reversi;
using namespace reversi::detail::c;

inline std::vector<std::string> texts;
inline Json last_answer;
inline reversi_error last_error;

inline std::vector<std::string> take_texts() {
    return std::exchange(texts, {});
}

inline reversi_status answer(Json value) {
    last_answer = std::move(value);
    return REVERSI_OK;
}

/// Reports progress.
inline void tell(Json value) {
    answer(std::move(value));
    send_progress();
}

/// A number that may be left out. JavaScript's `undefined` arrives as NaN.
template <class T>
std::optional<T> if_given(double number) {
    return std::isnan(number) ? std::nullopt : std::optional{static_cast<T>(number)};
}

REVERSI_EXPORT void clear_texts() {
    texts.clear();
}

/// Gives the place to write it.
REVERSI_EXPORT char* add_text(std::size_t length) {
    return texts.emplace_back(length, '\0').data();
}

REVERSI_EXPORT const char* answer_text() {
    return last_answer.text().c_str();
}

/// The last argument for any function that can fail.
REVERSI_EXPORT reversi_error* error_place() {
    return &last_error;
}

REVERSI_EXPORT void describe_error() {
    answer(Json::object({{"message", last_error.message},
                         {"line", last_error.line},
                         {"column", last_error.column}}));
}

REVERSI_EXPORT void describe_bounds() {
    answer(Json::object({{"listLength", 2 * REVERSI_MAX_SQUARES},
                         {"strength", EngineOptions::max_strength},
                         {"variety", EngineOptions::max_variety / 100.0}}));
}

} // namespace wasm
