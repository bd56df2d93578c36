name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the program needs no newer C library than most systems have.
          - { system: ubuntu-22.04, name: linux-x86-64, file: snl }
          - { system: macos-latest, name: macos-arm64, file: snl }
          - { system: windows-latest, name: windows-x86-64, file: snl.exe }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.event.release.tag_name }}
      ARCHIVE: snl-${{ matrix.name }}.tar.gz
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --locked --release -p snl
      - run: |
          cp "target/release/$FILE" crates/snl-draw/font/OFL.txt .
          "./$FILE" play --auto --seed 1
          tar -czf "$ARCHIVE" "$FILE" README.md LICENSE-MIT LICENSE-APACHE OFL.txt
          gh release upload "$TAG" "$ARCHIVE" --clobber

  single-page:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: rustup default 1.95 && npm ci && npm run site
      - run: gh release upload "$TAG" target/site/snl.html --clobber
