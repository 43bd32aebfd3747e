if(REVERSI_SANITIZE)
    return()
endif()

set(library ${PROJECT_SOURCE_DIR}/include/reversi)
file(GLOB umbrellas CONFIGURE_DEPENDS RELATIVE ${library} ${library}/*.hpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${library} ${library}/*.hpp ${library}/*.h)

add_test(NAME guest.includes
    COMMAND ${CMAKE_COMMAND} -DLIBRARY=${library} -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)

# Each header compiles alone: the umbrellas always, and the others in a full run.
set(sources "")
foreach(header IN LISTS headers)
    if(REVERSI_TEST_FULL OR header IN_LIST umbrellas)
        file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <reversi/${header}>\n")
        list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
    endif()
endforeach()
add_library(reversi_headers_alone OBJECT ${sources})
target_link_libraries(reversi_headers_alone PRIVATE reversi_program)
target_compile_options(reversi_headers_alone PRIVATE ${REVERSI_UNOPTIMIZED})

add_library(reversi_member_order OBJECT member_order.cpp)
target_link_libraries(reversi_member_order PRIVATE reversi_program)

reversi_add_program(reversi_own_assert own_assert.cpp)
add_test(NAME guest.own_assert COMMAND reversi_own_assert)

reversi_add_program(reversi_unhandled unhandled.cpp)
target_compile_options(reversi_unhandled PRIVATE ${REVERSI_UNOPTIMIZED} -DNDEBUG)
target_compile_definitions(reversi_unhandled PRIVATE REVERSI_NO_DISPATCH)
function(add_unhandled_test name message)
    add_test(NAME guest.unhandled_${name} COMMAND reversi_unhandled ${name})
    set_tests_properties(guest.unhandled_${name} PROPERTIES
        PASS_REGULAR_EXPRESSION "^reversi: unhandled error: ${message}\n$")
endfunction()
add_unhandled_test(value "line 1, column 3: move 2, a1: the move flips nothing")
add_unhandled_test(void "a player with a legal move cannot pass")
add_unhandled_test(model "the value is not a number from -1 to 1")

if(MSVC)
    return()
endif()

list(TRANSFORM umbrellas PREPEND ${library}/ OUTPUT_VARIABLE paths)
add_test(NAME guest.old_standard COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER}
    "-DHEADERS=${paths}" -P ${CMAKE_CURRENT_SOURCE_DIR}/old_standard.cmake)

# host_macros.hpp includes first whatever standard headers the library does.
set(standard_headers "")
foreach(header IN LISTS headers)
    file(STRINGS ${library}/${header} lines REGEX "^#include <[a-z_]+>")
    string(REGEX MATCHALL "#include <[a-z_]+>" lines "${lines}")
    list(APPEND standard_headers ${lines})
endforeach()
list(SORT standard_headers)
list(REMOVE_DUPLICATES standard_headers)
list(TRANSFORM standard_headers REPLACE "#include (.*)" "#if __has_include(\\1)\n\\0\n#endif")
list(JOIN standard_headers "\n" standard_headers)
file(CONFIGURE OUTPUT standard_headers.hpp CONTENT "${standard_headers}\n")

# The platforms' report, built twice in ways as unlike as can be, and linked into one program.
function(add_report name)
    add_library(reversi_${name} OBJECT ../platforms/report.cpp)
    target_link_libraries(reversi_${name} PRIVATE reversi_program)
    target_include_directories(reversi_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_definitions(reversi_${name} PRIVATE REVERSI_REPORT=${name})
    target_compile_options(reversi_${name} PRIVATE ${ARGN})
endfunction()

set(strict ${REVERSI_UNOPTIMIZED} -fno-exceptions -fno-rtti
    -include ${CMAKE_CURRENT_SOURCE_DIR}/host_macros.hpp)

# The report leaves out some umbrellas, which must suit such a host too.
list(TRANSFORM umbrellas REPLACE ".+" "#include <reversi/\\0>\n" OUTPUT_VARIABLE includes)
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT umbrellas.cpp CONTENT "${includes}")
add_library(reversi_strict_umbrellas OBJECT ${CMAKE_CURRENT_BINARY_DIR}/umbrellas.cpp)
target_link_libraries(reversi_strict_umbrellas PRIVATE reversi_program)
target_include_directories(reversi_strict_umbrellas PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(reversi_strict_umbrellas PRIVATE ${strict})

include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native REVERSI_HAS_MARCH_NATIVE)
add_report(strict_report ${strict})
add_report(native_report -UNDEBUG $<$<BOOL:${REVERSI_HAS_MARCH_NATIVE}>:-march=native>)

reversi_add_tests(guest guest_test.cpp)
target_link_libraries(reversi_guest_test PRIVATE reversi_strict_report reversi_native_report)

# The second test shows that the first can fail.
add_library(reversi_eager OBJECT eager.cpp)
function(add_before_main_test name)
    add_test(NAME guest.${name} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=${ARGN}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/before_main.cmake)
endfunction()
add_before_main_test(nothing_before_main
    $<TARGET_OBJECTS:reversi_headers_alone> $<TARGET_OBJECTS:reversi_strict_report>)
add_before_main_test(something_before_main $<TARGET_OBJECTS:reversi_eager>)
set_tests_properties(guest.something_before_main PROPERTIES
    PASS_REGULAR_EXPRESSION "Runs before main")
