option(REVERSI_TEST_FULL "Test all board sizes, more known answers, and every header alone" OFF)

reversi_require(doctest)

add_library(reversi_test_main STATIC support/main.cpp)
target_link_libraries(reversi_test_main PUBLIC reversi_program doctest::doctest)
target_include_directories(reversi_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(reversi_test_main PUBLIC -UNDEBUG)
# MSVC's old preprocessor breaks raw strings inside CHECK, and doctest uses __COUNTER__ and <ciso646>.
target_compile_options(reversi_test_main PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/Zc:preprocessor>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    target_compile_options(reversi_test_main PUBLIC -Wno-c2y-extensions -Wno-cpp)
endif()
target_compile_definitions(reversi_test_main PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    DOCTEST_CONFIG_USE_STD_HEADERS
    REVERSI_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    $<$<BOOL:${REVERSI_TEST_FULL}>:REVERSI_TEST_FULL>)

# Adds the doctest program reversi_<area>_test, and the test <area> that runs it.
function(reversi_add_tests area)
    set(target reversi_${area}_test)
    reversi_add_program(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE reversi_test_main)
    # The others test the headers alone.
    if(area MATCHES "^(engine|learn|search|soak|book|openings|coach)$")
        target_link_libraries(${target} PRIVATE reversi::engine)
    endif()
    # `kernels`, `guest` and the platforms test the code as it is inlined for users.
    if(area MATCHES "^(board|book|bulk|c|coach|core|eval|game|openings|search|soak|tool)$"
            AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-O0")
        target_compile_options(${target} PRIVATE "${REVERSI_BARELY_OPTIMIZED}")
    endif()
    reversi_add_to_area(${area} ${target})
    add_test(NAME ${area} COMMAND ${target})
    set_tests_properties(${area} PROPERTIES LABELS ${area})

    # The area `thread` is the test cases with that word in their name, and only their files.
    if(REVERSI_SANITIZE STREQUAL "thread")
        foreach(source IN LISTS ARGN)
            file(STRINGS ${source} cases REGEX "TEST_CASE.*[Tt]hread")
            if(cases)
                set(threaded ON)
            elseif(source MATCHES "_test\\.cpp$")
                set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
            endif()
        endforeach()
        if(threaded)
            reversi_add_to_area(thread ${target})
            add_test(NAME ${area}.thread COMMAND ${target} --test-case=*thread*)
            set_tests_properties(${area}.thread PROPERTIES LABELS thread)
        endif()
    endif()
endfunction()

reversi_folders_with(folders CMakeLists.txt)
reversi_folders_with(areas *_test.cpp)
foreach(area IN LISTS areas)
    if(NOT area IN_LIST folders)
        file(GLOB sources CONFIGURE_DEPENDS ${area}/*_test.cpp)
        reversi_add_tests(${area} ${sources})
    endif()
endforeach()
foreach(folder IN LISTS folders)
    reversi_add_folder(${folder})
endforeach()
