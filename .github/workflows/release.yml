# Pushing a tag such as v1.2.0 publishes the packages as a release, and the web app on GitHub Pages.
# In the repository's settings, Pages must have GitHub Actions as its source, and the github-pages
# environment must allow these tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm # .ci/run installs Debian's browsers
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the Go API is compared with an earlier commit's
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: bash .ci/run

  packages:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: "~> v2"
          args: release --clean
      - name: Publish the packages
        run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          dist/*.tar.gz dist/*.zip dist/*.deb dist/*checksums.txt build/dicebout.html
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go run ./cmd/bundle --site build/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v4
