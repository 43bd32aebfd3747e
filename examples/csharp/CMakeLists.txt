# Mono cannot load a library that needs a sanitizer, or is for another machine.
if(UNIX AND NOT REVERSI_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME c.csharp COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_LINKER_FILE:reversi_c>)
    set_tests_properties(c.csharp PROPERTIES LABELS c SKIP_RETURN_CODE 77)
endif()
