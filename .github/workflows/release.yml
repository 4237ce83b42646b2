# A tag such as v0.2.0 builds the wheel and the Windows installer, and drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Install NSIS and Wine
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends nsis wine wine64 binutils-mingw-w64-x86-64
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - name: Build the wheel
        run: python -m pip wheel --no-deps --wheel-dir dist .
      - name: Check that the tag is the wheel's version
        if: github.ref_type == 'tag'
        run: test -f "dist/cardgen-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - name: Build the installer
        run: python packaging/windows.py dist/cardgen-*.whl
      - name: Try the installer under Wine
        run: .venv/bin/python .ci/check_windows.py dist/cardgen-*.exe
      - uses: actions/upload-artifact@v4
        with:
          name: cardgen
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: cardgen
          path: dist
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
