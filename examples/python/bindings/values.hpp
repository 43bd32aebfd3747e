// The library's values as Python's. Moves and enumerators are strings, and results are the
// dataclasses of reversi/_values.py.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>
#include <reversi/rules.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "calls.hpp"

namespace bindings {

using namespace nb::literals;
using namespace reversi;

using AnyGame = Game<DynamicBoard>;

void bind_bulk(nb::module_& module);
void bind_coach(nb::module_& module);
void bind_game(nb::module_& module);
void bind_learning(nb::module_& module);
void bind_openings(nb::module_& module);
void bind_perft(nb::module_& module);
void bind_records(nb::module_& module);
void bind_score(nb::module_& module);
void bind_searchers(nb::module_& module);
void bind_variant(nb::module_& module);
void bind_weights(nb::module_& module);

/// What reversi/_values.py has under that name.
nb::object from_values(const char* name);

/// A `reversi.Error` with the library's message.
nb::object to_exception(const Error& error, const char* type = "Error");
[[noreturn]] void fail(const Error& error, const char* type = "Error");

template <class T>
T value_of(Expected<T> expected) {
    if (!expected)
        fail(expected.error());
    return std::move(expected).value();
}

/// Where the library would clamp a number, Python refuses it.
void require_range(const char* name, double value, double least, double most);

template <class T>
T in_range(const char* name, T value, double least, double most) {
    require_range(name, static_cast<double>(value), least, most);
    return value;
}

/// A string as a template argument.
template <std::size_t N>
struct Text {
    constexpr Text(const char (&text)[N]) { std::copy_n(text, N, chars); }
    char chars[N]{};
};

// NOLINTBEGIN(readability-identifier-naming): `Name` and `check_` are what nanobind looks for.

/// An object that signatures and stubs show as the type `Type` of reversi/_values.py.
template <Text Type>
struct Value : nb::object {
    static constexpr auto Name =
        nb::detail::const_name("reversi._values.") + nb::detail::const_name(Type.chars);
    static bool check_(nb::handle /*any*/) { return true; }

    using nb::object::object;
    Value() = default;
    explicit Value(nb::object held) : nb::object(std::move(held)) {}

    /// Calls the dataclass with its fields in their order.
    template <class... Fields>
    static Value of(Fields&&... fields) {
        return Value{call_python(from_values(Type.chars), std::forward<Fields>(fields)...)};
    }
};

// NOLINTEND(readability-identifier-naming)

/// The place of `name` in a `Literal` of reversi/_values.py. Raises an error that lists them all.
std::size_t index_in(const char* literal, nb::handle name);

/// An enumerator as a string of the `Literal` named `Type`, which has them in the order of `E`.
template <class E, Text Type>
struct Choice : Value<Type> {
    using Value<Type>::Value;
    Choice() = default;
    Choice(E chosen)
        : Value<Type>(
              nb::object{from_values(Type.chars).attr("__args__")[static_cast<int>(chosen)]}) {}

    E operator*() const { return static_cast<E>(index_in(Type.chars, *this)); }
};

template <class E, Text Type>
std::optional<E> chosen(const std::optional<Choice<E, Type>>& choice) {
    return choice ? std::optional{**choice} : std::nullopt;
}

using ColorName = Choice<Color, "Color">;
using GoalName = Choice<Goal, "Goal">;
using OutcomeName = Choice<Outcome, "Outcome">;
using PassesName = Choice<Passes, "Passes">;
using ScoringName = Choice<Scoring, "Scoring">;
using StartName = Choice<Start, "Start">;
using SymmetryName = Choice<Symmetry, "Symmetry">;

/// A side, a width and a height, or a whole variant.
using SizeArgument = std::variant<int, std::pair<int, int>, Variant>;

/// These raise an error for a size that is not supported.
Variant rules_of(const SizeArgument& size);
Size size_of(const SizeArgument& size);
std::optional<Size> size_of(const std::optional<SizeArgument>& size);
DynamicBoard start_of(const SizeArgument& size, const StartName& start, int handicap);

/// None for a bare size.
std::optional<Variant> stated_variant(const std::optional<SizeArgument>& size);

enum class Shape : unsigned char { octagon, cross };
using ShapeName = Choice<Shape, "Shape">;

/// The rules of `size` with more squares blocked, and with another goal if one is given.
Variant rules_of(const SizeArgument& size, const std::optional<ShapeName>& shape,
                 const std::vector<std::string>& blocked, const std::optional<GoalName>& goal);

/// Lets a class pickle and copy, as what `save` gives and `load` takes.
template <class T, class Save, class State>
void def_pickling(nb::class_<T>& type, Save save, T (*load)(const State&)) {
    type.def("__getstate__", save)
        .def("__setstate__", [load](T* self, const State& state) { new (self) T{load(state)}; })
        // Protocols 0 and 1 cannot make the object in their own way, but can hold that of 2.
        .def(
            "__reduce_ex__",
            [](nb::handle self, nb::handle /*protocol*/) {
                return nb::handle{reinterpret_cast<PyObject*>(&PyBaseObject_Type)}.attr(
                    "__reduce_ex__")(self, 2);
            },
            nb::sig("def __reduce_ex__(self, protocol: object, /) -> tuple"));
}

/// `convert` of each item.
template <class Items, class Convert>
auto each(const Items& items, Convert convert) {
    std::vector<decltype(convert(*items.begin()))> converted;
    converted.reserve(static_cast<std::size_t>(items.size()));
    for (const auto& item : items)
        converted.push_back(convert(item));
    return converted;
}

/// Of moves or squares.
template <class Moves>
std::vector<std::string> names_of(const Moves& moves) {
    return each(moves, [](Move move) { return to_string(move); });
}

inline std::optional<std::string> name_of(std::optional<Move> move) {
    return move ? std::optional{to_string(*move)} : std::nullopt;
}

} // namespace bindings
