# Builds the app for each system, tries it on the samples, and keeps the archives. See docs/building.md.
name: Build

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as it was here, so this is an old Ubuntu.
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install ".[bundle]"
      - name: Build on Linux
        if: runner.os == 'Linux'
        run: |
          read -ra libraries < <(python -c "from gm_desk.ui.system import DEBIAN_PACKAGES; print(DEBIAN_PACKAGES)")
          sudo apt-get update
          sudo apt-get install -y xvfb "${libraries[@]}"
          xvfb-run python -m scripts.bundle
      - name: Build on Windows or macOS
        if: runner.os != 'Linux'
        run: python -m scripts.bundle
      - uses: actions/upload-artifact@v4
        with:
          name: gm-desk-${{ runner.os }}
          path: dist/gm-desk-*
          if-no-files-found: error
