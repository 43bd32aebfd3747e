// Calls into Python that are safe on a daemon thread.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>
#include <utility>

namespace bindings {

namespace nb = nanobind;

/// Before 3.14, an interpreter that is ending kills a thread that wants the GIL by unwinding its
/// stack, which would abort the process. So if `work`, which never throws, does not return, the
/// thread sleeps here instead, as it does in later versions.
template <class Work>
void or_sleep(Work work) {
    struct Guard {
        bool is_killed = true;
        ~Guard() {
            while (is_killed)
                std::this_thread::sleep_for(std::chrono::hours{1});
        }
    } guard;
    work();
    guard.is_killed = false;
}

/// Calls a function that is written in Python, and so may give up the GIL and want it back.
template <class... Arguments>
nb::object call_python(nb::handle function, Arguments&&... arguments) {
    const nb::tuple given = nb::make_tuple(std::forward<Arguments>(arguments)...);
    PyObject* result = nullptr;
    or_sleep([&] { result = PyObject_CallObject(function.ptr(), given.ptr()); });
    if (result == nullptr)
        throw nb::python_error{};
    return nb::steal(result);
}

} // namespace bindings
