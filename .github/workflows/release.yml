name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The web app comes first, since each program has it inside.
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: The tag must be the workspace's version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: ./x dist
      - name: The strong levels need their networks
        run: ls target/dist/web/assets/network-* target/dist/web/assets/large-*
      - run: tar -czf hoshi-web.tar.gz -C target/dist web
      - uses: actions/upload-artifact@v5
        with:
          name: release-web
          path: hoshi-web.tar.gz
      - uses: actions/upload-artifact@v5
        with:
          name: licences
          path: target/dist/licences.txt

  program:
    needs: web
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64, file: hoshi }
          - { runner: ubuntu-22.04-arm, name: linux-arm64, file: hoshi }
          - { runner: macos-26, name: macos-arm64, file: hoshi }
          - { runner: windows-2025, name: windows-x86_64, file: hoshi.exe }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: "{release-web,licences}"
          merge-multiple: true
      - run: tar -xzf hoshi-web.tar.gz -C cli
      - run: cargo build --locked --release --package hoshi
        env:
          HOSHI_SITE: ${{ github.workspace }}/cli/web
      - run: tar -czf hoshi-${{ matrix.name }}.tar.gz licences.txt -C target/release ${{ matrix.file }}
      - uses: actions/upload-artifact@v5
        with:
          name: release-${{ matrix.name }}
          path: hoshi-${{ matrix.name }}.tar.gz

  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build and sign
        env:
          KEYSTORE: ${{ secrets.HOSHI_KEYSTORE_BASE64 }}
          HOSHI_KEYSTORE_PASSWORD: ${{ secrets.HOSHI_KEYSTORE_PASSWORD }}
          HOSHI_SERVER: ${{ vars.HOSHI_SERVER }}
        run: |
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/release.jks"
          ./x apk --keystore "$RUNNER_TEMP/release.jks"
          unzip -l target/dist/hoshi.apk assets/large-network.bin
      - uses: actions/upload-artifact@v5
        with:
          name: release-apk
          path: target/dist/hoshi.apk

  publish:
    needs: [program, apk]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum hoshi* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes hoshi* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
