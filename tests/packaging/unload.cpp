// Loads the C library that its argument names, calls it, and sees that it then unloads.
#include <reversi/c/reversi.h>

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

int main(int count, char** arguments) {
    void* const library = count == 2 ? dlopen(arguments[1], RTLD_NOW) : nullptr;
    if (library == nullptr)
        return EXIT_FAILURE;
    std::puts(reinterpret_cast<decltype(&reversi_version)>(dlsym(library, "reversi_version"))());
    dlclose(library);
    return dlopen(arguments[1], RTLD_NOW | RTLD_NOLOAD) == nullptr ? EXIT_SUCCESS : EXIT_FAILURE;
}
