# Compiles every C and C++ block of every page, and runs it, unless it has no `main` or the line
# before it is <!-- compile only -->.
#
# C++ blocks with the same #include and #define lines share a program, each in its own namespace,
# so the library is compiled a few times and yet a missing include is found.
# Their text is always quoted here, as CMake would otherwise split it at its semicolons.

if(REVERSI_SANITIZE)
    return()
endif()

enable_language(C)

# Makes a C block a program of its own, and sets `command` to what runs it.
function(add_c_block code name page line)
    string(MAKE_C_IDENTIFIER reversi_docs_${name} target)
    set(command ${target} PARENT_SCOPE)
    if(NOT code MATCHES "\nint main\\(")
        string(APPEND code "int main(void) { return 0; }\n")
    endif()
    file(CONFIGURE OUTPUT ${target}.c @ONLY
        CONTENT "#line @line@ \"@PROJECT_SOURCE_DIR@/@page@\"\n\n@code@")
    add_executable(${target} ${CMAKE_CURRENT_BINARY_DIR}/${target}.c)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_link_libraries(${target} PRIVATE reversi::c reversi_warnings)
endfunction()

# Adds a C++ block to its program, and sets `command` to what runs it.
function(add_cpp_block code name page line)
    set(directive "\n#(include|define)[^\n]*")
    string(REGEX MATCHALL "${directive}" directives "\n${code}")
    list(TRANSFORM directives REPLACE " *//.*" "")
    list(SORT directives)
    list(JOIN directives "" directives)
    string(REGEX REPLACE "${directive}" "\n" code "\n${code}")

    string(SHA1 group "${directives}")
    string(SUBSTRING ${group} 0 8 group)
    set(command reversi_docs_${group} ${name} PARENT_SCOPE)
    set(draft ${drafts}/${group})
    if(NOT EXISTS ${draft}.blocks)
        file(WRITE ${draft}.blocks "${directives}\n")
        file(WRITE ${draft}.calls "")
    endif()

    string(MAKE_C_IDENTIFIER ${name} space)
    if(code MATCHES "\nint main\\(([^)]*)\\)([^\n]|\n[^}])*")
        # In a namespace, `main` no longer returns 0 by itself.
        set(head "${CMAKE_MATCH_0}")
        set(arguments "")
        if(CMAKE_MATCH_1)
            set(arguments "1, argv")
        endif()
        string(REPLACE "${head}\n}" "${head}\nreturn 0; }" code "${code}")
        file(APPEND ${draft}.calls
            "    if (name == \"${name}\")\n        return ${space}::main(${arguments});\n")
    endif()
    file(APPEND ${draft}.blocks
        "namespace ${space} {\n#line ${line} \"${PROJECT_SOURCE_DIR}/${page}\"\n${code}}\n")
endfunction()

function(add_page page)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    file(READ ${PROJECT_SOURCE_DIR}/${page} rest)
    set(done "")
    while(rest MATCHES "(<!-- compile only -->\n+)?```(cpp|c\\+\\+|c)\n")
        set(fence "${CMAKE_MATCH_0}")
        set(language ${CMAKE_MATCH_2})
        string(FIND "${rest}" "${fence}" start)
        string(LENGTH "${fence}" length)
        math(EXPR start "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${start} -1 rest)
        string(FIND "${rest}" "```" end)
        string(SUBSTRING "${rest}" 0 ${end} code)

        string(APPEND done "${before}")
        string(REGEX REPLACE "[^\n]+" "" newlines "${done}")
        string(LENGTH "${newlines}" line)
        set(name ${page}:${line})
        if(language STREQUAL "c")
            add_c_block("${code}" ${name} ${page} ${line})
        else()
            add_cpp_block("${code}" ${name} ${page} ${line})
        endif()

        if(code MATCHES "(^|\n)int main\\(" AND NOT fence MATCHES "compile only")
            add_test(NAME docs.${name} COMMAND ${command})
        endif()
    endwhile()
endfunction()

set(drafts ${CMAKE_CURRENT_BINARY_DIR}/drafts)
file(REMOVE_RECURSE ${drafts})

file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/README.md
    ${PROJECT_SOURCE_DIR}/examples/manual/*.md)
foreach(folder include tests bench examples)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
        ${PROJECT_SOURCE_DIR}/${folder}/README.md)
    list(APPEND pages ${found})
endforeach()
list(FILTER pages EXCLUDE REGEX "/node_modules/")
foreach(page IN LISTS pages)
    add_page(${page})
endforeach()

file(GLOB groups ${drafts}/*.blocks)
foreach(path IN LISTS groups)
    cmake_path(GET path STEM group)
    file(READ ${drafts}/${group}.blocks blocks)
    file(READ ${drafts}/${group}.calls calls)
    file(WRITE ${drafts}/${group}.cpp "${blocks}\n#include <string_view>\n"
        "int main(int argc, char** argv) {\n"
        "    [[maybe_unused]] const std::string_view name = argc > 1 ? argv[1] : \"\";\n"
        "${calls}    return 2;\n}\n")
    file(COPY_FILE ${drafts}/${group}.cpp ${CMAKE_CURRENT_BINARY_DIR}/${group}.cpp
        ONLY_IF_DIFFERENT)

    add_executable(reversi_docs_${group} ${CMAKE_CURRENT_BINARY_DIR}/${group}.cpp)
    target_link_libraries(reversi_docs_${group} PRIVATE reversi_program reversi::engine)
    reversi_treat_as_examples(reversi_docs_${group})
    # A block may name a value only to show its type.
    target_compile_options(reversi_docs_${group} PRIVATE ${REVERSI_UNOPTIMIZED}
        $<$<NOT:$<BOOL:${MSVC}>>:-Wno-unused-variable -Wno-unused-but-set-variable>)
endforeach()
