#pragma once

#include <string>

/// What the library computes for a fixed set of work. The text must be the same everywhere.
struct Report {
    /// The instruction set that did the work.
    std::string isa;
    /// A line a result.
    std::string text;
    /// Whether every result with a known answer has it.
    bool correct = true;
};

// A program that links several builds of the report gives each a name of its own.
#ifndef REVERSI_REPORT
#define REVERSI_REPORT report
#endif

Report REVERSI_REPORT(); // NOLINT(readability-identifier-naming)
