#include <nanobind/stl/filesystem.h>
#include <reversi/book.hpp>
#include <reversi/openings.hpp>

#include <cmath>
#include <filesystem>

#include "searcher.hpp"

namespace bindings {
namespace {

Book book_of(const nb::bytes& file) {
    return value_of(Book::load({file.c_str(), file.size()}));
}

nb::bytes file_of(const Book& book) {
    return nb::bytes{book.bytes().data(), book.bytes().size()};
}

void bind_book(nb::module_& module) {
    nb::class_<Book> type{module, "Book",
                          "Openings of one variant, each with its best moves rated."};
    type.def_static("built_in", built_in_book, "The library's own book, for 8x8.")
        .def_static(
            "load",
            [](const std::filesystem::path& path) {
                return book_of(nb::bytes{call_python(nb::cast(path).attr("read_bytes"))});
            },
            "path"_a, "Reads a file that the command `reversi book build` made.")
        .def(
            "moves",
            [](const Book& book, const AnyGame& game) {
                return to_python(book.moves(game.board()));
            },
            "game"_a, "The moves that it rates, best first; none if the position is not in it.")
        .def_prop_ro("size",
                     [](const Book& book) {
                         return std::pair{book.board_size().width, book.board_size().height};
                     })
        .def_prop_ro("variant", &Book::variant)
        .def("__len__", &Book::position_count);
    def_pickling(type, file_of, book_of);
}

} // namespace

void bind_openings(nb::module_& module) {
    bind_book(module);
    module.def(
        "opening_name", [](const AnyGame& game) { return opening_name(game); }, "game"_a,
        "The name of the game's last position that has one, such as 'Tiger'.");
    module.def(
        "balanced_starts",
        [](int count, int moves, double within, std::uint64_t seed, const SizeArgument& size,
           int handicap, const StartName& start, const ScoringName& scoring,
           std::optional<int> depth, std::optional<std::int64_t> nodes, const StopArgument& stop) {
            const StartsOptions options{
                .count = count,
                .moves = moves,
                .within = static_cast<int>(std::lround(100 * in_range("within", within, 0, 256))),
                .seed = seed,
                .limits = limits_of(depth, nodes, {}, stop),
                .scoring = *scoring};
            const DynamicBoard board = start_of(size, start, handicap);
            return value_of(Gil::without([&] { return balanced_starts(board, options); }));
        },
        "count"_a, nb::kw_only(), "moves"_a = 8, "within"_a = 2.0, "seed"_a = 0, "size"_a = 8,
        "handicap"_a = 0, "start"_a = "fixed", "scoring"_a = "discs", "depth"_a = nb::none(),
        "nodes"_a = nb::none(), "stop"_a = nb::none(),
        "Short games that leave neither side more than `within` discs ahead, to begin matches "
        "with.");
}

} // namespace bindings
