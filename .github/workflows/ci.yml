name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  SPADES_LISTEN: 127.0.0.1

jobs:
  linux:
    name: Lint and test on Linux, with no skips
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  test:
    name: Test on ${{ matrix.runner }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The desktop has one pointer, so the tests that use it cannot run side by side.
          - { runner: windows-2025, python: "3.11", flags: --desktop }
          - { runner: windows-2025, python: "3.14", flags: -n auto }
          - { runner: macos-15-intel, python: "3.11", flags: -n auto }
          - { runner: macos-15, python: "3.14", flags: -n auto }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install --editable '.[dev]'
      - if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: python -m pytest -ra ${{ matrix.flags }}

  build:
    name: Build for ${{ matrix.system }}
    # The Linux build takes this system's OpenSSL and SQLite modules, so it is made on the oldest that it runs on.
    runs-on: ubuntu-22.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows, macos, macos-arm64]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - uses: mamba-org/setup-micromamba@v2
      - run: python -m pip install --editable '.[dev]'
      - run: python -m tools.dist ${{ matrix.system }}
        env: # as in the Makefile
          MALLOC_MMAP_MAX_: "0"
          MALLOC_TRIM_THRESHOLD_: "1000000000"
      - if: failure()
        run: tail -n 100 build/desktop/${{ matrix.system }}.log
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/spades-*
          if-no-files-found: error

  start:
    name: Start the ${{ matrix.system }} build
    needs: build
    # One system's failed build does not keep the others from being started.
    if: ${{ !cancelled() }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, program: spades/spades, display: xvfb-run }
          - { system: windows, runner: windows-2025, program: spades/spades-console.exe }
          - { system: macos, runner: macos-15-intel, program: spades/Spades.app/Contents/MacOS/spades }
          - { system: macos-arm64, runner: macos-15, program: spades/Spades.app/Contents/MacOS/spades }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb libgl1 libgl1-mesa-dri libglx-mesa0
          tar -xzf dist/*.tar.gz -C dist
      - if: runner.os == 'Windows'
        run: python -m zipfile -e dist/*.zip dist
      - if: runner.os == 'macOS'
        run: ditto -x -k dist/*.zip dist
      - if: matrix.system == 'macos-arm64'
        run: codesign --verify --deep --strict --verbose dist/spades/Spades.app
      - run: ${{ matrix.display }} python -m tools.start_build dist/${{ matrix.program }} build/started
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}-pictures-and-log
          path: build/started
