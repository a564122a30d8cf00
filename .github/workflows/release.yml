# Attaches the archives and the JavaScript package to the release of a tag such as v1.2.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      # The version comes from git describe, which needs the tags.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make test-dist npm
      # The release is there already if its tag was made on GitHub's own page.
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: |
          (cd dist && sha256sum -- *.tgz >> checksums.txt)
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$IS_PRERELEASE"
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
