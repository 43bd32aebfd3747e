# What the scripts here share. Each is given PROGRAM, and a folder WORK to run it in.

set(release ${CMAKE_CURRENT_LIST_DIR}/1.0.0)
file(REMOVE_RECURSE ${WORK})
file(WRITE ${WORK}/no-input "")

# Runs the program and sets `output`. The test fails, and goes on, unless it exits with `expected`.
function(run expected)
    execute_process(COMMAND ${PROGRAM} ${ARGN} WORKING_DIRECTORY ${WORK} INPUT_FILE ${WORK}/no-input
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT status STREQUAL expected)
        list(JOIN ARGN " " words)
        message(SEND_ERROR "'${words}' ended with ${status}, not ${expected}:\n${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()
