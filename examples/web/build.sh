# shellcheck shell=bash
# What run, check and bench/rooms.sh share: building the site, and installing the npm packages.

# shellcheck source=.cmake/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.cmake/build.sh"
web=$root/examples/web
site=$builds/web/site

# is_stale OUTPUT SOURCE...
is_stale() {
    [[ ! -e $1 || -n $(find "${@:2}" -newer "$1" ! -name '*.md' -print -quit) ]]
}

# build_module NAME FLAG...
build_module() {
    local module=$builds/web/$1.wasm
    is_stale "$module" "$root/include" "$web/module.cpp" "$web/build.sh" || return 0
    has em++ || fail 1 "Emscripten is needed, and there is no em++ on the PATH"
    say "Compiling the library to $1.wasm; this takes a minute"
    touch "$module.began"
    # A standalone module needs none of Emscripten's JavaScript: page/wasm/library.js loads it.
    em++ -std=c++20 -O2 -DNDEBUG -fno-exceptions -fno-rtti -Wall -Wextra -I"$root/include" \
        --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB \
        -sTOTAL_STACK=2MB -sEXPORTED_FUNCTIONS=_malloc,_free "${@:2}" \
        "$web/module.cpp" -o "$builds/web/next-$1.wasm" >&2
    touch -r "$module.began" "$builds/web/next-$1.wasm"
    mv "$builds/web/next-$1.wasm" "$module"
}

# Leaves in $site all that a static host needs.
build_site() {
    mkdir -p "$site"
    build_module reversi-simd -msimd128 &
    local with_simd=$!
    build_module reversi
    wait "$with_simd"
    rm -rf "${site:?}"/*
    cp -R "$web"/page/. "$builds"/web/reversi{,-simd}.wasm "$site"
}

install_packages() {
    has npm || fail 1 "Node.js 20.9 or later is needed, and there is no npm on the PATH"
    if is_stale "$web/node_modules/.package-lock.json" "$web/package-lock.json"; then
        say "Installing the npm packages"
        (cd "$web" && npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2)
    fi
}
