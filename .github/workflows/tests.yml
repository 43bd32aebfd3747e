name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, cc: gcc-11, cxx: g++-11, package: g++-11 }
          - { os: ubuntu-latest, cc: clang, cxx: clang++ }
          - { os: macos-latest, cc: clang, cxx: clang++ }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      CC: ${{ matrix.cc }}
      CXX: ${{ matrix.cxx }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.package
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.package }}
      - run: tests/run

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: cmake -S . -B .build/msvc -DREVERSI_BUILD_BENCHMARKS=OFF
      - run: cmake --build .build/msvc --config Release --parallel
      - run: ctest --test-dir .build/msvc --build-config Release --output-on-failure

  everything:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v6
      # Debian 12's Node.js 18 is too old for puppeteer-core.
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run
