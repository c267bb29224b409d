#!/usr/bin/env bash
# Usage: tools/crate-folders.sh TARGET
# Prints the source folder of each locked crate that a build for TARGET can use, one a line.
set -euo pipefail

cargo metadata --locked --format-version 1 --filter-platform "$1" |
    grep -o '"manifest_path":"[^"]*"' |
    sed -e 's|\\\\|/|g' -e 's|^"manifest_path":"||' -e 's|/Cargo.toml"$||'
