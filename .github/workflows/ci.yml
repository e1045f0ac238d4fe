# The logic is in tools/. This only chooses the machines.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  CI: "true"

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: tools/test

  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - run: tools/packaging/build-on-macos

  downloads:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fanfold
          key: libraries-${{ hashFiles('tools/packaging/sources', 'tools/packaging/windows/lib*') }}
      - run: tools/release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/release

  windows:
    needs: downloads
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: build/release
      - run: tools/packaging/try-windows build/release/fanfold-*-windows-x64.zip
        shell: bash

  publish:
    needs: windows
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: build/release
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md build/release/*
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir site && cp build/release/*.html site/index.html && cp build/release/*-sources.tar site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
