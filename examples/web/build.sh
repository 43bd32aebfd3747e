# shellcheck shell=bash
# What run, check and the benchmarks share: building the package and the site, and installing the
# npm packages that those need.

# shellcheck source=.cmake/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.cmake/build.sh"
web=$root/examples/web
assets=$builds/web/assets
package=$builds/web/package
site=$builds/web/site

# is_stale OUTPUT SOURCE...
is_stale() {
    [[ ! -e $1 || -n $(find "${@:2}" -type f -newer "$1" ! -name '*.md' -print -quit) ]]
}

# What the package calls of the C interface. The module's own functions export themselves.
exported_functions() {
    printf ',_reversi_%s' win_chance game_{at,count,destroy,flips,history,legal_moves,load} \
        game_{margin,opening,play,size,turn,undo}
}

# run_emscripten OUTPUT ARGUMENT...: the output is dated from before its sources were read.
run_emscripten() {
    local name=${1##*/}
    local next=$builds/web/next-$name began=$builds/web/$name.began
    has em++ || fail 1 "Emscripten is needed, and there is no em++ on the PATH"
    touch "$began"
    em++ -std=c++20 -O2 -DNDEBUG -fno-exceptions -fno-rtti -Wall -Wextra -I"$root/include" \
        "${@:2}" -o "$next" >&2
    chmod -x "$next"
    touch -r "$began" "$next"
    mv "$next" "$1"
}

# build_module NAME FLAG...
build_module() {
    local module=$assets/$1.wasm
    is_stale "$module" "$root/include" "$web/package/module" "$web/build.sh" || return 0
    say "Compiling the library to $1.wasm; this takes a minute"
    # A standalone module needs none of Emscripten's JavaScript: package/library.js loads it,
    # and defines what it imports.
    run_emscripten "$module" --no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sALLOW_MEMORY_GROWTH \
        -sINITIAL_MEMORY=16MB -sTOTAL_STACK=2MB -sWARN_ON_UNDEFINED_SYMBOLS=0 \
        "-sEXPORTED_FUNCTIONS=_malloc,_free$(exported_functions)" "${@:2}" \
        "$web"/package/module/{module,weights}.cpp
}

write_assets() {
    local source=$web/package/module/write_assets.cpp writer=$builds/web/write_assets
    is_stale "$assets/book-8x8.bin" "$root/include" "$source" || return 0
    say "Writing the weights and the book"
    "${CXX:-c++}" -std=c++20 -I"$root/include" "$source" -o "$writer"
    (cd "$assets" && "$writer")
}

build_assets() {
    mkdir -p "$assets"
    build_module reversi-simd -msimd128 &
    local with_simd=$!
    ((jobs > 1)) || wait "$with_simd"
    build_module reversi
    write_assets
    wait "$with_simd"
}

# copy_package FOLDER: all of the package that runs.
copy_package() {
    mkdir -p "$1"
    cp -R "$web"/package/*.js "$assets" "$1"
}

# Leaves in $site all that a static host needs.
build_site() {
    build_assets
    rm -rf "${site:?}"/*
    copy_package "$site/package"
    cp -R "$web"/page/. "$site"
}

# Leaves the npm package in $package, and sets $archive to the path of its packed form.
build_package() {
    install_packages
    build_assets
    rm -rf "$package"
    copy_package "$package"
    cp "$web"/package/{package.json,README.md} "$root/LICENSE" "$package"
    "$web/node_modules/.bin/tsc" --project "$web/package" --outDir "$package" >&2
    # shellcheck disable=SC2034 # The callers read it.
    archive=$builds/web/$(cd "$builds/web" && npm pack --silent ./package)
}

install_packages() {
    has npm || fail 1 "Node.js 20.9 or later is needed, and there is no npm on the PATH"
    if is_stale "$web/node_modules/.package-lock.json" "$web/package-lock.json"; then
        say "Installing the npm packages"
        (cd "$web" && npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2)
    fi
}

# run_in_chromium BENCHMARK ARGUMENT...: its first argument is the site.
run_in_chromium() {
    install_packages
    build_site
    REVERSI_BROWSER_PATH=$(command -v chromium) || fail 1 "there is no chromium on the PATH"
    export REVERSI_BROWSER=chromium REVERSI_BROWSER_PATH REVERSI_SITE=$site
    exec node "$1" "$site" "${@:2}"
}
