# What the tests, the benchmarks and the tool need. The library itself needs none of it.
# Nothing here needs root, or writes outside REVERSI_DEPENDENCY_DIR and the build folder.

include(FetchContent)

set(REVERSI_DEPENDENCY_SOURCES "system;apt;download" CACHE STRING
    "Where dependencies may come from; they are tried in this order")
set(REVERSI_DEPENDENCY_DIR "${PROJECT_BINARY_DIR}/dependencies" CACHE PATH
    "Where the distribution's packages are unpacked; build folders can share it")

set(reversi_doctest_version 2.4.6)
set(reversi_doctest_package doctest-dev)
set(reversi_doctest_download
    URL https://github.com/doctest/doctest/archive/v2.4.12.zip
    URL_HASH SHA256=7a7afb5f70d0b749d49ddfcb8a454299a8fcd53e9db9c131abe99b456e88a1fe)

set(reversi_benchmark_version 1.6)
set(reversi_benchmark_package libbenchmark-dev)
set(reversi_benchmark_download
    URL https://github.com/google/benchmark/archive/v1.9.5.tar.gz
    URL_HASH SHA256=9631341c82bac4a288bef951f8b26b41f69021794184ece969f8473977eaa340)

set(reversi_CLI11_version 2.1)
set(reversi_CLI11_package libcli11-dev)
set(reversi_CLI11_download
    URL https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
    URL_HASH SHA256=46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)

set(reversi_nlohmann_json_version 3.10)
set(reversi_nlohmann_json_package nlohmann-json3-dev)
set(reversi_nlohmann_json_download
    URL https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    URL_HASH SHA256=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)

# Defines the targets of doctest, benchmark, CLI11 or nlohmann_json in the calling directory.
function(reversi_require name)
    set(version ${reversi_${name}_version})
    set(unpacked ${REVERSI_DEPENDENCY_DIR}/${reversi_${name}_package}/usr)
    if(TARGET ${name}::${name})
        return()
    endif()

    if("system" IN_LIST REVERSI_DEPENDENCY_SOURCES)
        find_package(${name} ${version} CONFIG QUIET)
    endif()
    if(NOT TARGET ${name}::${name} AND "apt" IN_LIST REVERSI_DEPENDENCY_SOURCES
            AND NOT CMAKE_CROSSCOMPILING)
        reversi_unpack_package(${reversi_${name}_package})
        find_package(${name} ${version} CONFIG QUIET PATHS ${unpacked} NO_DEFAULT_PATH)
    endif()

    if(TARGET ${name}::${name})
        message(STATUS "Using ${name} ${${name}_VERSION} from ${${name}_DIR}")
        # Some packages have /usr written into them.
        cmake_path(IS_PREFIX unpacked ${${name}_DIR} NORMALIZE is_unpacked)
        if(is_unpacked)
            set_target_properties(${name}::${name} PROPERTIES
                INTERFACE_INCLUDE_DIRECTORIES ${unpacked}/include)
        endif()
    elseif("download" IN_LIST REVERSI_DEPENDENCY_SOURCES)
        reversi_download(${name})
    else()
        message(FATAL_ERROR "Found no ${name} ${version} in: ${REVERSI_DEPENDENCY_SOURCES}")
    endif()
endfunction()

# Unpacks a package into a folder of its name, which appears whole or not at all.
function(reversi_unpack_package package)
    find_program(REVERSI_APT_GET apt-get)
    if(NOT REVERSI_APT_GET)
        return()
    endif()
    file(LOCK ${REVERSI_DEPENDENCY_DIR} DIRECTORY GUARD FUNCTION)
    if(EXISTS ${REVERSI_DEPENDENCY_DIR}/${package})
        return()
    endif()
    message(STATUS "Unpacking the distribution's ${package} into ${REVERSI_DEPENDENCY_DIR}")
    execute_process(
        COMMAND sh ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/unpack-package.sh ${package}
        WORKING_DIRECTORY ${REVERSI_DEPENDENCY_DIR}
        RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(failed)
        message(STATUS "Could not get ${package}:\n${output}")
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
