find_package(SDL2 CONFIG QUIET)
if(NOT TARGET SDL2::SDL2)
    return()
endif()

add_executable(reversi_sdl main.cpp)
target_link_libraries(reversi_sdl PRIVATE reversi_program reversi::engine SDL2::SDL2)
target_compile_definitions(reversi_sdl PRIVATE SDL_MAIN_HANDLED)
reversi_add_to_area(examples reversi_sdl)

# It learns a stage, plays itself, and leaves a screenshot in the build folder.
find_program(REVERSI_XVFB_RUN xvfb-run)
if(REVERSI_XVFB_RUN)
    add_test(NAME examples.sdl
        COMMAND ${REVERSI_XVFB_RUN} -a $<TARGET_FILE:reversi_sdl> octagon 200 screenshot.bmp)
    # It needs no graphics driver. SDL and X keep some memory until the process ends.
    set_tests_properties(examples.sdl PROPERTIES LABELS examples
        PASS_REGULAR_EXPRESSION "played [1-9][0-9] plies" ENVIRONMENT
        "SDL_VIDEODRIVER=x11;SDL_RENDER_DRIVER=software;SDL_FRAMEBUFFER_ACCELERATION=0;LSAN_OPTIONS=detect_leaks=0")
endif()
