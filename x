#!/usr/bin/env bash
# Installs a C compiler and Rust if they are missing, then runs the build tasks in xtask/.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

have() { command -v "$1" >/dev/null; }
fail() { echo "x: $*" >&2; exit 1; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

install_packages() {
  echo "x: installing $*" >&2
  if have apt-get; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y ca-certificates "$@"
  elif have dnf; then as_root dnf install -y "$@"
  elif have pacman; then as_root pacman -S --needed --noconfirm "$@"
  else fail "please install $* (on macOS: xcode-select --install)"
  fi >&2
}

rust_is_recent() {
  local needed found
  needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' "$root/Cargo.toml")
  found=$(cargo --version 2>/dev/null | cut -d. -f2) && [ "$found" -ge "$needed" ]
}

have cc || install_packages gcc
if ! rust_is_recent; then
  if have rustup; then
    rustup toolchain install stable >&2
    export RUSTUP_TOOLCHAIN=stable
  else
    have curl || install_packages curl
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path >&2
  fi
  PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  rust_is_recent || fail "Rust is too old for this project: see https://rustup.rs"
fi

exec cargo run --quiet --manifest-path "$root/Cargo.toml" --package xtask -- "$@"
