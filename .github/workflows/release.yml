# Pushing a tag such as v0.3.0 builds the archives, pushes the container image and drafts a release.
# Started by hand, it only builds and tries them.
# This workflow is checked with actionlint, but has not yet run on GitHub.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      # Each target is built on its own kind of machine, so that its binary can be tried there.
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: stable
      # Windows would otherwise need the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update --target "$TARGET"
      - name: Install the C compiler for static binaries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - name: Build the archive, and play from it
        run: |
          archive=$(python scripts/release.py --target "$TARGET")
          python .ci/check_install.py "$archive"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: ls "dist/alkort-${GITHUB_REF_NAME#v}-$TARGET".*
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/

  image:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: '*-linux-musl'
          merge-multiple: true
      - name: Build one image for each processor
        run: |
          for names in x86_64:amd64 aarch64:arm64; do
            architecture=${names#*:}
            mkdir "$architecture"
            tar --extract --file alkort-*-"${names%:*}"-*.tar.gz --strip-components 1 --directory "$architecture"
            podman build --format docker --platform "linux/$architecture" --tag "alkort-$architecture" \
              --file "$architecture/deploy/Containerfile" "$architecture"
            podman save --output "$architecture.tar" "alkort-$architecture"
          done
      - name: Check their layers
        run: python3 .ci/check_image.py amd64.tar arm64.tar
      - name: Try one under Docker
        run: |
          docker load --input amd64.tar
          docker run --detach --name trial --read-only --volume trial:/data localhost/alkort-amd64
          timeout 30 bash -c 'until docker exec trial /alkort health; do sleep 1; done'
          docker stop trial
      - name: Name both in one manifest
        run: |
          podman manifest create alkort
          for architecture in amd64 arm64; do
            podman manifest add alkort "containers-storage:localhost/alkort-$architecture"
          done
      - name: Push it
        if: github.ref_type == 'tag'
        env:
          TOKEN: ${{ github.token }}
        run: |
          podman login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            podman manifest push --all --format v2s2 alkort "docker://ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

  release:
    if: github.ref_type == 'tag'
    needs: [archive, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" alkort-* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
