# Attaches the offline page, the element and the command line to a release when it is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  web:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm run build
      - uses: actions/upload-artifact@v4
        with:
          name: web
          if-no-files-found: error
          path: |
            dist/offline.html
            dist/tromino.js
            dist/NOTICES.txt

  command-line:
    strategy:
      matrix:
        include:
          # Linked statically, so that they run on a school's older machines.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, program: tromino }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, program: tromino.exe }
          - { os: macos-latest, target: aarch64-apple-darwin, program: tromino }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --bin tromino --target "$TARGET"
          mkdir tromino
          cp "target/$TARGET/release/$PROGRAM" LICENSE-* tromino/
      - name: Check that it runs
        run: echo 3 3 3 | "tromino/$PROGRAM" solve --format p1228 | "tromino/$PROGRAM" check
      - name: Pack
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "tromino-$TARGET.zip" tromino
          else
            tar czf "tromino-$TARGET.tar.gz" tromino
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: tromino-${{ matrix.target }}.*

  attach:
    needs: [web, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release upload "$TAG" files/* --clobber
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
