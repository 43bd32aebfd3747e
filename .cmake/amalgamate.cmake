# Writes the single headers: cmake -DDESTINATION=<folder> -P amalgamate.cmake
# Source text is always quoted here, as CMake would otherwise split it at its semicolons.
cmake_minimum_required(VERSION 3.21)

if(NOT DESTINATION)
    message(FATAL_ERROR "Give the output folder with -DDESTINATION=<folder>, before -P")
endif()
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/..)

# Appends a header to `output`, with each of our own includes replaced, where it stands, by that
# header. As with #pragma once, only the first time counts.
function(append_header output path)
    get_property(seen GLOBAL PROPERTY ${output})
    if(path IN_LIST seen)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY ${output} ${path})

    file(READ ${path} text)
    string(REPLACE "#pragma once\n" "" text "${text}")
    file(RELATIVE_PATH name ${root}/include ${path})
    set(text "\n// ---- ${name}\n${text}")
    cmake_path(GET path PARENT_PATH folder)

    while(text MATCHES "\n#include \"([^\"]+)\"[^\n]*")
        cmake_path(SET included NORMALIZE ${folder}/${CMAKE_MATCH_1})
        string(LENGTH "${CMAKE_MATCH_0}" length)
        string(FIND "${text}" "${CMAKE_MATCH_0}" start)
        string(SUBSTRING "${text}" 0 ${start} before)
        file(APPEND ${output} "${before}")
        append_header(${output} ${included})
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${text}" ${end} -1 text)
    endwhile()
    file(APPEND ${output} "${text}")
endfunction()

function(write_single_header name)
    set(output ${DESTINATION}/${name}.partial)
    list(JOIN ARGN ", " umbrellas)
    file(READ ${root}/LICENSE license)
    file(WRITE ${output} "// The reversi library in one generated file: ${umbrellas}.\n")
    file(APPEND ${output} "/*\n${license}*/\n#pragma once\n")
    foreach(umbrella IN LISTS ARGN)
        cmake_path(SET path NORMALIZE ${root}/include/reversi/${umbrella})
        append_header(${output} ${path})
    endforeach()
    file(RENAME ${output} ${DESTINATION}/${name})
endfunction()

write_single_header(reversi.hpp reversi.hpp formats.hpp)
write_single_header(reversi_engine.hpp reversi.hpp formats.hpp engine.hpp)
