#include <nanobind/operators.h>
#include <nanobind/stl/tuple.h>

#include <tuple>

#include "values.hpp"

namespace bindings {
namespace {

/// The size, the blocked squares and the goal, as pickles hold them.
using VariantState = std::tuple<std::pair<int, int>, std::vector<std::string>, GoalName>;

std::pair<int, int> sides_of(const Variant& variant) {
    return {variant.size.width, variant.size.height};
}

VariantState variant_state(const Variant& variant) {
    return {sides_of(variant), names_of(variant.blocked), variant.goal};
}

Variant stored_variant(const VariantState& state) {
    const auto& [size, blocked, goal] = state;
    return rules_of(size, std::nullopt, blocked, goal);
}

nb::str variant_repr(const Variant& variant) {
    const auto [size, blocked, goal] = variant_state(variant);
    return nb::str("Variant({!r}, blocked={!r}, goal={!r})").format(size, blocked, goal);
}

} // namespace

Variant rules_of(const SizeArgument& size) {
    if (const Variant* const variant = std::get_if<Variant>(&size))
        return *variant;
    const int* const side = std::get_if<int>(&size);
    const auto [width, height] = side != nullptr ? std::pair{*side, *side} : std::get<1>(size);
    return value_of(DynamicBoard::create({width, height})).variant();
}

Variant rules_of(const SizeArgument& size, const std::optional<ShapeName>& shape,
                 const std::vector<std::string>& blocked, const std::optional<GoalName>& goal) {
    Variant variant = rules_of(size);
    if (shape) {
        const auto cut = **shape == Shape::octagon ? Variant::octagon : Variant::cross;
        variant.blocked |= cut(variant.size).blocked;
    }
    for (const std::string& name : blocked) {
        const Square square = value_of(parse_square(name));
        if (!variant.size.contains(square))
            fail({ErrorCode::off_board, "the blocked square " + name + " is off the board"});
        variant.blocked.insert(square);
    }
    variant.goal = chosen(goal).value_or(variant.goal);
    return variant;
}

Size size_of(const SizeArgument& size) {
    return rules_of(size).size;
}

std::optional<Size> size_of(const std::optional<SizeArgument>& size) {
    return size ? std::optional{size_of(*size)} : std::nullopt;
}

std::optional<Variant> stated_variant(const std::optional<SizeArgument>& size) {
    if (size && std::holds_alternative<Variant>(*size))
        return rules_of(*size);
    return std::nullopt;
}

DynamicBoard start_of(const SizeArgument& size, const StartName& start, int handicap) {
    return value_of(starting_board(rules_of(size), *start, handicap));
}

void bind_variant(nb::module_& module) {
    nb::class_<Variant> type{module, "Variant",
                             "The rules of a game. It may stand wherever a size does."};
    type.def(
            "__init__",
            [](Variant* self, const SizeArgument& size, const std::optional<ShapeName>& shape,
               const std::vector<std::string>& blocked, const std::optional<GoalName>& goal) {
                new (self) Variant{rules_of(size, shape, blocked, goal)};
            },
            "size"_a = 8, nb::kw_only(), "shape"_a = nb::none(), "blocked"_a = nb::tuple(),
            "goal"_a = nb::none())
        .def_prop_ro("size", sides_of, "The width and the height.")
        .def_prop_ro(
            "blocked", [](const Variant& variant) { return names_of(variant.blocked); },
            "The squares that nobody may play, row by row.")
        .def_prop_ro("goal", [](const Variant& variant) { return GoalName{variant.goal}; })
        .def(nb::self == nb::self, nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", [](const Variant& variant) { return nb::hash(variant_repr(variant)); })
        .def("__str__", [](const Variant& variant) { return to_string(variant); })
        .def("__repr__", variant_repr);
    def_pickling(type, variant_state, stored_variant);
}

} // namespace bindings
