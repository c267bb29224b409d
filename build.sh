#!/usr/bin/env bash
# Builds, packages and checks Tidepool. `cargo run` and `cargo test` need none of this.
set -euo pipefail
cd "$(dirname "$0")"

readonly WASM=wasm32-unknown-unknown
readonly MAX_SITE_GZIPPED_BYTES=1500000
readonly JS_TOOLS=tests/e2e/node_modules/.bin
readonly TARGET_DIR=${CARGO_TARGET_DIR:-target}

usage() {
    cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  web           the static site in dist/web/, and a zip of it (the default)
  serve [PORT]  that site, served on 127.0.0.1 (port 8000 by default)
  native        a release archive in dist/
  check         format, lints, docs, cargo test, then the real-window and real-browser tests
  installs      checks that cargo install, from git and from the packaged crate, gives a game that plays
  bench         prints the benchmark table and writes target/bench.json
  balance ...   the bots' long sweeps
  bake          makes assets/baked/ again, after a sprite has changed
TEXT
}

fail() {
    echo "build.sh: $*" >&2
    exit 1
}

step() {
    echo "== $* (at ${SECONDS}s)" >&2
}

has() {
    command -v "$1" >/dev/null
}

# need TOOL DEBIAN_PACKAGE
need() {
    has "$1" || fail "$1 is missing. On Debian or Ubuntu: sudo apt-get install $2"
}

need_rust() {
    has cargo || fail "cargo is missing. Install Rust from https://rustup.rs"
}

need_wasm_target() {
    [[ -d $(rustc --print target-libdir --target $WASM) ]] && return
    has rustup || fail "Rust's wasm target is missing, and so is rustup. Install that, then: rustup target add $WASM"
    rustup target add $WASM || fail "Rust's wasm target is missing. Install it with: rustup target add $WASM"
}

need_window_test_tools() {
    need node nodejs
    need Xvfb "xvfb libgl1-mesa-dri libglx-mesa0 libgl1 libxi6 libxkbcommon0"
    need xdotool xdotool
    need unzip unzip
}

version() {
    sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1
}

host() {
    rustc -vV | sed -n 's/^host: //p'
}

content_hash() {
    if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -c 1-12
}

# zip_up ARCHIVE FILE...
zip_up() {
    rm -f "$1"
    if has zip; then zip -q -9 -r -X "$@"; else python3 -m zipfile -c "$@"; fi
}

need_zip() {
    has python3 || need zip zip
}

# add_licences FOLDER TARGET
add_licences() {
    cp LICENSE-MIT LICENSE-APACHE "$1"
    tools/notices.sh "$2" >"$1/NOTICES.txt"
}

web() {
    need_zip
    need_wasm_target
    # Built for size. As overrides and not a profile of its own, it shares build tools with the native release.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=z CARGO_PROFILE_RELEASE_LTO=fat CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 \
        cargo rustc --locked --release --target $WASM --bin tidepool -- -C strip=symbols

    local site=dist/web wasm=$TARGET_DIR/$WASM/release/tidepool.wasm
    local loader page file name hashed gzipped=0
    loader=$(tools/crate-folders.sh $WASM | grep '/miniquad-[0-9][^/]*$')/js/gl.js
    rm -rf $site
    mkdir -p $site
    page=$(grep -v '^<!--' assets/web/index.html)
    for file in "$wasm" "$loader" assets/web/*.js assets/sprites/icon.svg; do
        name=$(basename "$file")
        hashed=${name%.*}-$(content_hash "$file").${name##*.}
        install -m 644 "$file" "$site/$hashed"
        page=${page//"{{$name}}"/$hashed}
    done
    page=${page//"{{bytes}}"/$(($(wc -c <"$wasm")))}
    [[ $page != *"{{"* ]] || fail "assets/web/index.html names a file that doesn't exist"
    printf '%s\n' "$page" >$site/index.html
    add_licences $site $WASM

    for file in "$site"/*; do
        gzipped=$((gzipped + $(gzip -c "$file" | wc -c)))
    done
    ((gzipped < MAX_SITE_GZIPPED_BYTES)) || fail "the site is $gzipped bytes gzipped; the limit is $MAX_SITE_GZIPPED_BYTES"
    # itch.io wants index.html at the top of the zip.
    (cd $site && zip_up ../tidepool-web.zip ./*)
    echo "Wrote $site/ ($gzipped bytes gzipped) and dist/tidepool-web.zip"
}

serve() {
    local port=${1:-8000}
    need python3 python3
    web
    python3 -m http.server --bind 127.0.0.1 --directory dist/web "$port"
}

native() {
    local name program=tidepool archive
    name=tidepool-$(version)-$(host)
    if [[ $name == *windows* ]]; then
        need_zip
        program=tidepool.exe
    fi
    cargo build --locked --release --bin tidepool

    rm -rf "dist/$name"
    mkdir -p "dist/$name"
    cp "$TARGET_DIR/release/$program" assets/archive/README.txt "dist/$name"
    cp assets/sprites/icon.svg "dist/$name/tidepool.svg"
    add_licences "dist/$name" "$(host)"
    if [[ $name == *windows* ]]; then
        archive=$name.zip
        (cd dist && zip_up "$archive" "$name")
    else
        archive=$name.tar.gz
        tar -czf "dist/$archive" -C dist "$name"
    fi
    rm -r "dist/$name"
    echo "Wrote dist/$archive"
}

check() {
    cargo fmt --version >/dev/null || fail "rustfmt is missing. Install it with: rustup component add rustfmt"
    cargo clippy --version >/dev/null || fail "clippy is missing. Install it with: rustup component add clippy"
    need shellcheck shellcheck
    need git git
    need_window_test_tools
    need "${CHROMIUM:-chromium}" "chromium (or set CHROMIUM to the browser's path)"
    [[ -x $JS_TOOLS/eslint ]] || fail "the JavaScript tools are missing. Install them with: npm ci --prefix tests/e2e"
    need_wasm_target

    # The release builds have folders of their own, so they can use the cores that the other steps leave idle.
    local log=$TARGET_DIR/packages.log packaging
    mkdir -p "$TARGET_DIR"
    set -m
    (
        web
        native
    ) </dev/null &>"$log" &
    packaging=$!
    set +m
    # shellcheck disable=SC2064 # The id is wanted now, while it is in scope.
    trap "kill -- -$packaging 2>/dev/null" EXIT

    step "format and scripts"
    cargo fmt --check
    git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck
    $JS_TOOLS/eslint --config tests/e2e/eslint.config.mjs --max-warnings 0
    $JS_TOOLS/tsc --project tests/e2e
    step "clippy"
    cargo clippy --locked --all-targets --all-features -- -D warnings
    cargo clippy --locked --target $WASM --lib --bins -- -D warnings
    cargo clippy --locked --no-default-features --lib -- -D warnings
    cargo clippy --locked --test game_as_a_dependant -- -D warnings
    step "docs"
    RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --no-default-features --features overlay
    step "cargo test"
    cargo test --locked --quiet
    step "the library in a crate of its own"
    tests/consumer.sh
    step "packages"
    wait $packaging || fail "packaging failed: $(tail -n 40 "$log")"
    trap - EXIT
    grep '^Wrote' "$log"
    step "real window and real browser"
    # Two at a time, since some of them mostly wait.
    node --test --test-concurrency=2 --test-reporter=spec tests/e2e/*/*.test.mjs
    step "all checks passed"
}

installs() {
    need git git
    need_window_test_tools
    node --test --test-reporter=spec tests/e2e/window/installs.mjs
}

bench() {
    # The drawing rows need a window.
    if [[ $(uname) == Linux && -z ${DISPLAY:-} ]]; then
        need xvfb-run "xvfb xauth libgl1-mesa-dri"
        xvfb-run -a cargo bench --locked --bench compare -- "$@"
    else
        cargo bench --locked --bench compare -- "$@"
    fi
}

balance() {
    cargo run --locked --release --example balance -- "$@"
}

bake() {
    cargo run --locked --release --no-default-features --features bake --example bake
}

command=${1:-web}
shift || true
case $command:$# in
web:0 | native:0 | check:0 | installs:0 | bake:0 | serve:[01] | bench:* | balance:*)
    need_rust
    "$command" "$@"
    ;;
help:* | -h:* | --help:*) usage ;;
*)
    echo "build.sh: there is no such command as: $command $*" >&2
    usage >&2
    exit 2
    ;;
esac
