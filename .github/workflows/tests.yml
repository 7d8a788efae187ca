name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # Debian 12 is where these have been run. Its Swift runs under bubblewrap, which needs the privilege.
  test:
    runs-on: ubuntu-24.04
    container:
      image: buildpack-deps:bookworm
      options: --privileged
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        part: ["", browsers, windows, install]
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./x test ${{ matrix.part }}

  advisories:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --locked cargo-audit
      - run: cargo audit
      - run: npm audit --omit dev
        working-directory: web
