name: CI
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: swift:6.3-bookworm
      # The pairing checks make a network namespace.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y make bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run
  macos:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: make test
  packages:
    if: github.ref_type == 'tag'
    needs: linux
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # What Raspberry Pi OS is built on.
      image: debian:13
      options: --privileged
    permissions:
      contents: write
    steps:
      - run: apt-get update && apt-get install -y git make gh ca-certificates
      - uses: actions/checkout@v4
      - run: make package
      - run: make test-arm64
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
