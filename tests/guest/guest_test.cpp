#include <doctest/doctest.h>

#include <pthread.h>

#include <cstddef>
#include <string>

#include "platforms/report.hpp"

// Unoptimized, with no exceptions or RTTI, among a host's macros.
Report strict_report();
// Optimized for this very CPU.
Report native_report();

namespace {

/// Makes a report on a thread with a 256 KB stack. An overflow ends the test program.
template <Report (*make)()>
Report on_small_stack() {
    pthread_attr_t attributes;
    REQUIRE(pthread_attr_init(&attributes) == 0);
    REQUIRE(pthread_attr_setstacksize(&attributes, std::size_t{256} << 10) == 0);
    // Wide, so that no large frame can step over it.
    REQUIRE(pthread_attr_setguardsize(&attributes, std::size_t{16} << 20) == 0);

    Report result;
    const auto run = [](void* destination) -> void* {
        *static_cast<Report*>(destination) = make();
        return nullptr;
    };
    pthread_t worker;
    REQUIRE(pthread_create(&worker, &attributes, run, &result) == 0);
    REQUIRE(pthread_join(worker, nullptr) == 0);
    pthread_attr_destroy(&attributes);
    return result;
}

} // namespace

TEST_CASE("files built with different flags link, agree, and search within a 256 KB stack") {
    const Report strict = on_small_stack<strict_report>();
    const Report native = on_small_stack<native_report>();
    CHECK_MESSAGE(strict.correct, strict.text);
    CHECK_MESSAGE(native.correct, native.text);
    CHECK(strict.text == native.text);
}
