reversi_add_tests(c
    abi_test.cpp bulk_test.cpp coach_test.cpp engine_test.cpp game_test.cpp learn_test.cpp
    opening_test.cpp record_test.cpp slice_test.cpp variant_test.cpp)
target_link_libraries(reversi_c_test PRIVATE reversi::c)

# Only on ELF systems does a program's operator new also serve its shared libraries, and the
# sanitizers bring their own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT REVERSI_SANITIZE)
    reversi_add_tests(c_memory memory_test.cpp)
    target_link_libraries(reversi_c_memory_test PRIVATE reversi::c)
    set_tests_properties(c_memory PROPERTIES LABELS c)
endif()
