# The trainer reads all of a games file that release 1.0.0 wrote, and goes on with its run.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

file(COPY ${release}/4x4.games DESTINATION ${WORK})
file(READ ${release}/4x4.games stored HEX)
set(play play 4x4.games --depth 2 --exact 8 --seed 7)

# expect_games(COUNT)
function(expect_games count)
    file(READ ${WORK}/4x4.games bytes HEX)
    string(FIND ${bytes} ${stored} at)
    if(NOT output MATCHES " ${count} games" OR NOT at EQUAL 0)
        message(SEND_ERROR "Expected ${count} games, the stored ones first and unchanged: ${output}")
    endif()
endfunction()

# Checks a row of the fit's table against the release's. The count of positions follows from the
# moves and from which were random. The error, in hundredths of a disc, follows from the values.
function(expect_row empties positions error)
    if(NOT output MATCHES " ${empties} +${positions} +([0-9]+)\\.([0-9][0-9]) ")
        message(SEND_ERROR "Expected ${positions} positions in the row '${empties}':\n${output}")
        return()
    endif()
    math(EXPR gap "${CMAKE_MATCH_1}${CMAKE_MATCH_2} - ${error}")
    if(gap LESS -5 OR gap GREATER 5)
        message(SEND_ERROR "Expected an error near ${error} in the row '${empties}':\n${output}")
    endif()
endfunction()

run(0 fit new.weights 4x4.games --iterations 20)
expect_row("1 - +6" 189 195)
expect_row("7 - +12" 525 202)

# Asked for one game, it plays none, and counts those that it found.
run(0 ${play} --games 1)
expect_games(200)
run(0 ${play} --games 203)
expect_games(203)
