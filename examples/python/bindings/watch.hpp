// Long calls: they run without the GIL, and answer Ctrl-C.
#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <utility>

#include "values.hpp"

namespace bindings {

/// `without` runs some work without the GIL. Inside it, on the same thread, `with` takes it back.
class Gil {
public:
    template <class Work>
    static auto without(const Work& work) {
        const Scope<release, acquire> released;
        return work();
    }

    template <class Work>
    static auto with(const Work& work) {
        const Scope<acquire, release> held;
        return work();
    }

    /// Like `with`, but also for the library's own threads.
    template <class Work>
    static auto on_any_thread(Work work) {
        struct Held {
            PyGILState_STATE before{};
            ~Held() { PyGILState_Release(before); }
        } held;
        or_sleep([&] { held.before = PyGILState_Ensure(); });
        return work();
    }

private:
    template <void Enter(), void Leave()>
    struct Scope {
        Scope() { Enter(); }
        ~Scope() { Leave(); }
    };

    static void release() { state = PyEval_SaveThread(); }

    static void acquire() {
        or_sleep([] { PyEval_RestoreThread(state); });
    }

    static inline thread_local PyThreadState* state = nullptr;
};

using StopArgument = std::optional<nb::typed<nb::callable, nb::object()>>;

/// A `Limits::stop` that now and then takes the GIL, to run Python's signal handlers and to ask the
/// caller's `stop`, which must outlive it. What those raise passes through the search.
inline std::function<bool()> watch(const StopArgument& stop = {}) {
    using Time = std::chrono::steady_clock;
    // A busy Python thread can keep the GIL from us for 5 ms each time.
    static constexpr std::chrono::milliseconds interval{25};
    return [asked = stop ? nb::handle{*stop} : nb::handle{}, due = Time::time_point{}]() mutable {
        return Time::now() >= due && Gil::with([&] {
                   if (PyErr_CheckSignals() != 0)
                       throw nb::python_error{};
                   if (asked.is_valid() && nb::bool_(call_python(asked)))
                       return true;
                   due = Time::now() + interval;
                   return false;
               });
    };
}

/// An object of the library, which serves one call at a time. The GIL guards the flag.
class OneAtATime {
public:
    void require_idle() const {
        if (is_busy_)
            throw std::runtime_error{
                "the object is busy with another call; give each thread its own"};
    }

    /// Runs `work` without the GIL.
    template <class Work>
    auto run(const Work& work) {
        require_idle();
        struct Busy {
            bool& flag;
            ~Busy() { flag = false; }
        } const busy{is_busy_ = true};
        return Gil::without(work);
    }

private:
    bool is_busy_ = false;
};

} // namespace bindings
