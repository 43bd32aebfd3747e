# How this project's own programs are built. None of it reaches a user of reversi::reversi.

option(REVERSI_WARNINGS_AS_ERRORS "Fail on a warning in this project's programs" OFF)
option(REVERSI_PORTABLE_EXAMPLES
    "Give the examples and the C library only the portable kernels, to halve their build time" OFF)
set(REVERSI_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Threads REQUIRED)

add_library(reversi_warnings INTERFACE)
if(MSVC)
    target_compile_options(reversi_warnings INTERFACE /W4 /utf-8 /bigobj /Zc:__cplusplus)
    target_compile_definitions(reversi_warnings INTERFACE _CRT_SECURE_NO_WARNINGS)
else()
    target_compile_options(reversi_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
endif()
if(REVERSI_WARNINGS_AS_ERRORS)
    target_compile_options(reversi_warnings INTERFACE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()

# Options for a program that takes longer to optimize than to run.
set(REVERSI_UNOPTIMIZED $<IF:$<BOOL:${MSVC}>,/Od,-O0> -UNDEBUG)

# Options for one that runs too long for that, and whose inlining does not matter. With GCC they
# about halve the build time. The library forces inlining only if it sees __OPTIMIZE__.
set(REVERSI_BARELY_OPTIMIZED "$<$<CXX_COMPILER_ID:GNU>:-Og;-U__OPTIMIZE__;-U_FORTIFY_SOURCE>")

# Everything that a program of ours links: the library, threads, warnings and sanitizers.
add_library(reversi_program INTERFACE)
target_link_libraries(reversi_program INTERFACE reversi::reversi Threads::Threads reversi_warnings)
if(REVERSI_SANITIZE)
    target_compile_options(reversi_program INTERFACE
        -fsanitize=${REVERSI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    target_link_options(reversi_program INTERFACE -fsanitize=${REVERSI_SANITIZE})
    # With a sanitizer's checks in every copy, forced inlining doubles the build time. The C
    # library's fortified calls need __OPTIMIZE__ too.
    target_compile_options(reversi_program INTERFACE -U__OPTIMIZE__ -U_FORTIFY_SOURCE)
endif()

# Adds a program whose sources are compiled as one file, so that the library's templates are
# instantiated once.
function(reversi_add_program target)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE reversi_program)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Applies REVERSI_PORTABLE_EXAMPLES to targets, and to whatever links them.
function(reversi_treat_as_examples)
    if(REVERSI_PORTABLE_EXAMPLES)
        foreach(property COMPILE_DEFINITIONS INTERFACE_COMPILE_DEFINITIONS)
            set_property(TARGET ${ARGN} APPEND PROPERTY ${property} REVERSI_NO_DISPATCH)
        endforeach()
    endif()
endfunction()

# Makes the target reversi_area_<area>, which `tests/run <area>` builds, depend on more targets.
function(reversi_add_to_area area)
    if(NOT TARGET reversi_area_${area})
        add_custom_target(reversi_area_${area})
    endif()
    if(ARGN)
        add_dependencies(reversi_area_${area} ${ARGN})
    endif()
endfunction()

# Adds a folder that has a CMakeLists.txt. Its targets and tests join the area of its name.
function(reversi_add_folder folder)
    add_subdirectory(${folder})
    set_property(DIRECTORY ${folder} PROPERTY LABELS ${folder})
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    reversi_add_to_area(${folder})
    foreach(target IN LISTS targets)
        get_target_property(excluded ${target} EXCLUDE_FROM_ALL)
        if(NOT excluded)
            reversi_add_to_area(${folder} ${target})
        endif()
    endforeach()
endfunction()

# Sets `result` to the sub-folders of the current folder that hold a file matching `pattern`.
function(reversi_folders_with result pattern)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */${pattern})
    list(TRANSFORM files REPLACE "/.*" "")
    list(REMOVE_DUPLICATES files)
    set(${result} ${files} PARENT_SCOPE)
endfunction()
