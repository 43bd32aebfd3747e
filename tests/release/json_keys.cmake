# The tool prints every JSON key that release 1.0.0 printed, with a value of the same type.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

# holds(first|last [STRING key...] [NUMBER key...] [NULL key...])
# Checks that line of `output`. A key is a path, such as `moves.0.score`.
function(holds which)
    set(types STRING NUMBER NULL)
    cmake_parse_arguments(keys "" "" "${types}" ${ARGN})
    string(STRIP "${output}" line)
    if(which STREQUAL "first")
        string(REGEX REPLACE "\n.*" "" line "${line}")
    else()
        string(REGEX REPLACE ".*\n" "" line "${line}")
    endif()
    foreach(type IN LISTS types)
        foreach(key IN LISTS keys_${type})
            string(REPLACE "." ";" path ${key})
            string(JSON found ERROR_VARIABLE error TYPE "${line}" ${path})
            if(NOT found STREQUAL type)
                message(SEND_ERROR "Expected a ${type} at '${key}' in: ${line}")
            endif()
        endforeach()
    endforeach()
endfunction()

file(WRITE ${WORK}/game.txt "f5d6\n")
file(WRITE ${WORK}/position.obf
    "-OOOOO----OOXXXOX-OXXXOOOOOOOOO-OOXOOOOO-XXXXXOX--XOXX---XXXXXX- X; B2:-4;\n")
set(win_rates --searcher mcts --nodes 50)

run(0 search --json --moves 2 --depth 2)
holds(last
    STRING move kind line.0 reason isa moves.0.move moves.0.kind moves.0.line.0
    NUMBER score depth nodes seconds moves.0.score)
run(0 search --json --moves 2 ${win_rates})
holds(last NUMBER win_rate moves.0.win_rate NULL score moves.0.score)
run(0 search --json e6f4e3f6g5d6e7f5c5)
holds(last NULL move)

run(0 solve position.obf --json --moves 2)
holds(first
    STRING move kind line.0 check moves.0.move moves.0.kind
    NUMBER position score nodes seconds empties moves.0.score)
run(1 solve position.obf --json --moves 2 ${win_rates})
holds(first NUMBER win_rate moves.0.win_rate NULL score moves.0.score)

run(0 analyze game.txt --json --depth 2)
holds(first STRING color move kind best best_kind NUMBER record number score best_score lost)
run(0 analyze game.txt --json ${win_rates})
holds(first NUMBER win_rate best_win_rate NULL score best_score lost)

run(0 perft --json --by-move --depth 2)
holds(first STRING move NUMBER leaves)
holds(last STRING isa NUMBER depth leaves seconds)

# Each side wins some of these games, so every Elo figure is finite.
run(0 match random random --json --games 40 --size 6)
holds(first STRING black opening moves NUMBER game discs)
holds(last
    STRING a.name b.name
    NUMBER games wins draws losses score mean_discs elo elo_low elo_high
        a.seconds a.moves a.forfeits a.nodes b.seconds b.moves b.forfeits b.nodes)

# A player that is no engine forfeits.
run(0 match random "gtp:'${PROGRAM}' --version" --json --games 1)
holds(first STRING winner reason NULL discs)
holds(last NULL mean_discs elo elo_high)
