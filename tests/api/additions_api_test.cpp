// The public names that came with version 1.1.
#include <reversi/engine.hpp>
#include <reversi/formats.hpp>

#include <concepts>

using namespace reversi;

static_assert(requires(Engine<DynamicBoard> engine) {
    { engine.prepare(Size{12, 12}) } -> std::same_as<Expected<void>>;
});

static_assert(Format::numbers > Format::svg);
