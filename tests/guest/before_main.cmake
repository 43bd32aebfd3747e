# Checks that object files run no code before main: cmake -DNM=<nm> -DOBJECTS=<list> -P <this file>
cmake_minimum_required(VERSION 3.21)

execute_process(COMMAND ${NM} ${OBJECTS} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
# The names that GCC and Clang give to the functions that initialize globals.
if(symbols MATCHES "_GLOBAL__(sub_)?I[^\n]*|__cxx_global_var_init[^\n]*")
    message(FATAL_ERROR "Runs before main: ${CMAKE_MATCH_0}")
endif()
