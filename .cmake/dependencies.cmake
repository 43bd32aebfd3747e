# What the tests, the benchmarks and the tool need. The library itself needs none of it.

include(FetchContent)

set(reversi_doctest_version 2.4.6)
set(reversi_doctest_download
    URL https://github.com/doctest/doctest/archive/v2.4.12.zip
    URL_HASH SHA256=7a7afb5f70d0b749d49ddfcb8a454299a8fcd53e9db9c131abe99b456e88a1fe)

set(reversi_benchmark_version 1.6)
set(reversi_benchmark_download
    URL https://github.com/google/benchmark/archive/v1.9.5.tar.gz
    URL_HASH SHA256=9631341c82bac4a288bef951f8b26b41f69021794184ece969f8473977eaa340)

set(reversi_CLI11_version 2.1)
set(reversi_CLI11_download
    URL https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
    URL_HASH SHA256=46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)

set(reversi_nlohmann_json_version 3.10)
set(reversi_nlohmann_json_download
    URL https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    URL_HASH SHA256=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)

# Defines the targets of doctest, benchmark, CLI11 or nlohmann_json in the calling directory: from
# an installed package, or else from a download.
function(reversi_require name)
    if(TARGET ${name}::${name})
        return()
    endif()
    find_package(${name} ${reversi_${name}_version} CONFIG QUIET)
    if(TARGET ${name}::${name})
        message(STATUS "Using ${name} ${${name}_VERSION} from ${${name}_DIR}")
    else()
        reversi_download(${name})
    endif()
endfunction()

function(reversi_download name)
    list(GET reversi_${name}_download 1 url)
    message(STATUS "Getting ${name} from ${url}")
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    set(DOCTEST_NO_INSTALL ON)
    set(DOCTEST_WITH_MAIN_IN_STATIC_LIB OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    FetchContent_Declare(${name} ${reversi_${name}_download})
    FetchContent_MakeAvailable(${name})
    # Our warnings are not for their headers.
    set_property(TARGET ${name} APPEND PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
        $<TARGET_PROPERTY:${name},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()
