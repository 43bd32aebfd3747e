# Writes the single headers: cmake -DDESTINATION=<folder> -P amalgamate.cmake
# Source text is always quoted here, as CMake would otherwise split it at its semicolons.
cmake_minimum_required(VERSION 3.21)

if(NOT DESTINATION)
    message(FATAL_ERROR "Give the output folder with -DDESTINATION=<folder>, before -P")
endif()
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/..)

# Appends a header to `output` once, after those of ours that it includes. They are appended even if
# the include is under an #if, since a later header may need them outside it.
function(append_header output path)
    get_property(seen GLOBAL PROPERTY ${output})
    if(path IN_LIST seen)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY ${output} ${path})

    file(READ ${path} text)
    cmake_path(GET path PARENT_PATH folder)
    string(REGEX MATCHALL "\n#include \"[^\"]+" includes "${text}")
    list(TRANSFORM includes REPLACE ".*\"" "")
    foreach(relative IN LISTS includes)
        cmake_path(SET included NORMALIZE ${folder}/${relative})
        append_header(${output} ${included})
    endforeach()

    string(REGEX REPLACE "\n(#include \"[^\n]*|#pragma once)" "" text "\n${text}")
    string(REPLACE "\n\n\n" "\n\n" text "${text}")
    file(RELATIVE_PATH name ${root}/include ${path})
    file(APPEND ${output} "\n// ---- ${name}${text}")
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
write_single_header(reversi_engine.hpp reversi.hpp formats.hpp engine.hpp
    book.hpp openings.hpp coach.hpp learning.hpp match.hpp learn.hpp)
