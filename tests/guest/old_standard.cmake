# Checks that C++17 is told what is wrong, and nothing else:
# cmake -DCXX=<compiler> -DHEADERS=<list> -P <this file>
cmake_minimum_required(VERSION 3.21)

foreach(header IN LISTS HEADERS)
    execute_process(COMMAND ${CXX} -std=c++17 -fsyntax-only -x c++ -include ${header} /dev/null
        ERROR_VARIABLE output)
    string(REGEX MATCHALL "error: [^\n]*" errors "${output}")
    list(FILTER errors EXCLUDE REGEX "C\\+\\+20")
    if(errors OR NOT output MATCHES "reversi needs C\\+\\+20")
        message(SEND_ERROR "${header} gives:\n${output}")
    endif()
endforeach()
