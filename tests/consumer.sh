#!/usr/bin/env bash
# Uses the library as a stranger would: from a new crate outside the checkout, by git URL, without default features.
# It runs the README's first Rust example, builds it for wasm, and checks that hecs is the only dependency.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
wasm=wasm32-unknown-unknown
crate=$(mktemp -d)
trap 'rm -rf "$crate"' EXIT

fail() {
    echo "consumer: $*" >&2
    exit 1
}

# Cargo sees only commits, so the working tree is committed to a repository of its own. Its path and dates are fixed,
# so that Cargo keeps one copy of the same files however often this runs.
snapshot=$root/target/consumer.git
rm -rf "$snapshot"
git init --quiet --bare "$snapshot"
git -C "$root" --git-dir="$snapshot" --work-tree="$root" add --all
GIT_AUTHOR_DATE='2000-01-01T00:00:00Z' GIT_COMMITTER_DATE='2000-01-01T00:00:00Z' \
    git --git-dir="$snapshot" --work-tree="$root" -c user.name=consumer -c user.email=consumer@example.invalid \
    -c commit.gpgsign=false commit --quiet --no-verify --message 'The working tree'

mkdir "$crate/src"
cat > "$crate/Cargo.toml" <<TOML
[package]
name = "consumer"
version = "0.0.0"
edition = "2024"

[dependencies]
tidepool = { git = "file://$snapshot", default-features = false }
TOML
awk '/^```rust/ && !done { inside = 1; next } inside && /^```/ { inside = 0; done = 1 } inside' \
    "$root/README.md" > "$crate/src/main.rs"
grep -q 'fn main' "$crate/src/main.rs" || fail "the README's first Rust example has no main function"

cd "$crate"
export CARGO_TARGET_DIR=$crate/target
cargo run --quiet
cargo build --quiet --target "$wasm"

packages() {
    cargo tree --quiet --edges normal,build --target all --prefix none "$@" | cut -d ' ' -f 1 | sort -u
}
extra=$(comm -23 <(packages) <(packages --package hecs) | tr '\n' ' ')
[ "$extra" = 'consumer tidepool ' ] || fail "besides hecs and what it needs, the tree has: $extra"

cargo tree --quiet --edges normal,build
echo 'consumer: the example runs, builds for wasm, and needs only hecs'
