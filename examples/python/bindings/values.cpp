#include "values.hpp"

namespace bindings {

nb::object from_values(const char* name) {
    // Never released, since a static may outlive the interpreter.
    static nb::handle values;
    if (!values.is_valid())
        values = nb::module_::import_("reversi._values").release();
    return values.attr(name);
}

nb::object to_exception(const Error& error, const char* type) {
    // A message may quote bad input, cut anywhere.
    const std::string message = error.message();
    const nb::bytes text{message.data(), message.size()};
    return from_values(type)(text.attr("decode")("utf-8", "replace"));
}

void fail(const Error& error, const char* type) {
    const nb::object exception = to_exception(error, type);
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
    throw nb::python_error{};
}

void require_range(const char* name, double value, double least, double most) {
    if (value >= least && value <= most)
        return;
    const nb::str cause = nb::str("{} must be from {:,.15g} to {:,.15g}, not {:,.15g}")
                              .format(name, least, most, value);
    fail({ErrorCode::out_of_range, cause.c_str()});
}

std::size_t index_in(const char* literal, nb::handle name) {
    const nb::tuple names{from_values(literal).attr("__args__")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].equal(name))
            return i;
    }
    const nb::str cause =
        nb::str("the {} must be one of {}, not {!r}")
            .format(nb::str(literal).attr("lower")(), nb::str(", ").attr("join")(names), name);
    fail({ErrorCode::out_of_range, cause.c_str()});
}

} // namespace bindings
