# Pushing a tag such as v1.1.0 drafts a release with every download. Run by hand, it only builds them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    container: debian:12 # its glibc decides where the Linux download runs
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          - { name: debian, script: tests/packages, files: build-play/packages/*.deb }
          - { name: linux, script: scripts/build-linux, files: build-linux/packages/*.tar.gz }
          - { name: windows, script: scripts/build-windows, files: build-windows/packages/*.zip }
          - { name: page, script: scripts/build-page, files: build-page/packages/*.zip }
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
