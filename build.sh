#!/usr/bin/env bash
# Builds, packages and checks Tidepool. `cargo run` and `cargo test` need none of this.
set -euo pipefail
cd "$(dirname "$0")"

readonly WASM=wasm32-unknown-unknown
readonly MAX_SITE_GZIPPED_BYTES=1500000
readonly MAX_GZIPPED_BYTES_WITH_A_FONT=1800000
readonly SITE=dist/web
# The features are those that Rust's wasm target uses.
readonly WASM_OPT_FLAGS=(-Oz --enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext})
readonly JS_TOOLS=tests/e2e/node_modules/.bin
readonly TARGET_DIR=${CARGO_TARGET_DIR:-target}

usage() {
    cat <<'TEXT'
Usage: ./build.sh [COMMAND]

  web           the static site in dist/web/, and a zip of it (the default)
  serve [PORT]  that site, served on 127.0.0.1 (port 8000 by default)
  native        a release archive in dist/
  check         format, lints, docs and packages, then the real-window and real-browser tests
  installs      checks that cargo install, from git and from the packaged crate, gives a game that plays
  wine          builds the game for Windows, and plays it under Wine
  bench         prints the benchmark table and writes target/bench.json
  balance ...   the bots' long sweeps
  bake          makes assets/baked/ again, after a sprite has changed
  fonts         makes assets/fonts/ again, after a catalogue has gained a character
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

gzipped_size() {
    gzip -c "$1" | wc -c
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

# Runs cargo so that the source paths in panic messages don't tell where the builder keeps things.
cargo_without_paths() {
    local flags folder
    read -ra flags <<<"${RUSTFLAGS:-}"
    for folder in "$PWD" "$(pwd -P)" "$(rustc --print sysroot)" "${CARGO_HOME:-$HOME/.cargo}"; do
        if has cygpath; then folder=$(cygpath -w "$folder"); fi
        flags+=("--remap-path-prefix=$folder=.")
    done
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") cargo "$@"
}

# The page shows these before the game has loaded, so they go into index.html.
page_messages() {
    local catalogue
    for catalogue in assets/locales/*.ftl; do
        echo "<script type=\"text/plain\" data-language=\"$(basename "$catalogue" .ftl)\">"
        grep '^page-' "$catalogue" | tr -d '\r'
        echo "</script>"
    done
}

# write_site WASM
write_site() {
    local loader file name hashed hashed_names='' fonts='' script=''
    loader=$(tools/crate-folders.sh $WASM | grep '/miniquad-[0-9][^/]*$')/js/gl.js
    rm -rf $SITE
    mkdir -p $SITE
    for file in "$1" "$loader" assets/web/*.js assets/sprites/icon.svg assets/baked/icon-192.png; do
        name=$(basename "$file")
        hashed=${name%.*}-$(content_hash "$file").${name##*.}
        install -m 644 "$file" "$SITE/$hashed"
        script+="s/{{$name}}/$hashed/g;"
        hashed_names+=" $hashed"
    done
    # Only the players of a language download its font, so the service worker isn't told of these.
    for file in assets/fonts/*.otf; do
        name=$(basename "$file" .otf)
        [[ -f assets/locales/$name.ftl ]] || continue
        hashed=$name-$(content_hash "$file").otf
        install -m 644 "$file" "$SITE/$hashed"
        fonts+="${fonts:+\\&amp;}$name=$hashed"
    done
    script+="s/{{fonts}}/$fonts/;"
    script+="s/{{bytes}}/$(($(wc -c <"$1")))/;s/{{files}}/${hashed_names# }/;/^<!--/d;"
    sed -e "$script" -e '/{{messages}}/{r /dev/stdin' -e 'd;}' assets/web/index.html >$SITE/index.html < <(page_messages)
    sed "$script" assets/web/install/manifest.json >$SITE/manifest.json
    script+="s/{{release}}/$(cat $SITE/index.html $SITE/manifest.json | content_hash /dev/stdin)/"
    sed "$script" assets/web/install/service-worker.js >$SITE/service-worker.js
    if grep -o '{{.*}}' $SITE/{index.html,manifest.json,service-worker.js} >&2; then fail "there is no such file"; fi
    add_licences $SITE $WASM
}

web() {
    need_zip
    need_wasm_target
    # Built for size alone, it would make a call of each vector sum and iterator step, and replays would be slow to check.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=z CARGO_PROFILE_RELEASE_LTO=fat CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 \
        cargo_without_paths rustc --locked --release --target $WASM --bin tidepool \
        --config profile.release.package.hecs.opt-level=3 -- \
        -C llvm-args=-inline-threshold=50 -C strip=symbols -C link-arg=--compress-relocations

    local wasm=$TARGET_DIR/$WASM/release/tidepool.wasm smaller=$TARGET_DIR/$WASM/wasm-opt/tidepool.wasm
    local wasm_opt=${WASM_OPT-wasm-opt} file gzipped=0 saved=0 sizes
    mkdir -p "$(dirname "$smaller")"
    if has "$wasm_opt" && "$wasm_opt" "${WASM_OPT_FLAGS[@]}" "$wasm" -o "$smaller"; then
        saved=$(($(gzipped_size "$wasm") - $(gzipped_size "$smaller")))
        wasm=$smaller
    fi
    write_site "$wasm"
    for file in "$SITE"/*; do
        [[ $file == *.otf ]] || gzipped=$((gzipped + $(gzipped_size "$file")))
    done
    sizes="$gzipped bytes gzipped"
    ((saved == 0)) || sizes+=", and $((gzipped + saved)) without wasm-opt"
    ((gzipped + saved < MAX_SITE_GZIPPED_BYTES)) || fail "the site is $sizes; the limit is $MAX_SITE_GZIPPED_BYTES"
    for file in "$SITE"/*.otf; do
        local with_font=$((gzipped + $(gzipped_size "$file"))) language
        language=$(basename "${file%-*}")
        sizes+="; $with_font in $language"
        ((with_font + saved < MAX_GZIPPED_BYTES_WITH_A_FONT)) ||
            fail "the site is $sizes; the limit with a font is $MAX_GZIPPED_BYTES_WITH_A_FONT"
    done
    # itch.io wants index.html at the top of the zip.
    (cd $SITE && zip_up ../tidepool-web.zip ./*)
    echo "Wrote $SITE/ ($sizes) and dist/tidepool-web.zip"
}

serve() {
    local port=${1:-8000}
    need python3 python3
    web
    python3 -m http.server --bind 127.0.0.1 --directory $SITE "$port"
}

native() {
    local name program=tidepool archive
    name=tidepool-$(version)-$(host)
    if [[ $name == *windows* ]]; then
        need_zip
        program=tidepool.exe
    fi
    cargo_without_paths build --locked --release --bin tidepool

    rm -rf "dist/$name"
    mkdir -p "dist/$name"
    cp "$TARGET_DIR/release/$program" assets/archive/README.txt "dist/$name"
    cp assets/sprites/icon.svg "dist/$name/tidepool.svg"
    if [[ $name == *linux* ]]; then cp assets/archive/tidepool.desktop "dist/$name"; fi
    add_licences "dist/$name" "$(host)"
    if [[ $name == *windows* ]]; then
        archive=$name.zip
        (cd dist && zip_up "$archive" "$name")
    else
        archive=$name.tar.gz
        tar --numeric-owner -czf "dist/$archive" -C dist "$name"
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
    need "${FIREFOX:-firefox-esr}" "firefox-esr (or set FIREFOX to the browser's path)"
    [[ -n ${WEBKIT:-} ]] || need WebKitWebDriver "webkit2gtk-driver libegl1 libegl-mesa0 libgles2 (or set WEBKIT to a MiniBrowser's path)"
    need openbox openbox
    need weston weston
    need setxkbmap x11-xkb-utils
    need xrdb x11-xserver-utils
    need xprintidle xprintidle
    need desktop-file-validate desktop-file-utils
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
    $JS_TOOLS/tsc --project tests/e2e/tsconfig.worker.json
    step "clippy"
    cargo clippy --locked --all-targets --all-features -- -D warnings
    cargo clippy --locked --target $WASM --lib --bins -- -D warnings
    cargo clippy --locked --no-default-features --lib -- -D warnings
    cargo clippy --locked --test game_as_a_dependant -- -D warnings
    step "docs"
    RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --no-default-features --features overlay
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

wine() {
    local target=x86_64-pc-windows-gnu
    need_window_test_tools
    need openbox openbox
    need wineserver "wine wine64"
    need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
    [[ -d $(rustc --print target-libdir --target $target) ]] || fail "Rust's Windows target is missing. Install it with: rustup target add $target"
    cargo build --locked
    cargo build --locked --target $target
    node --test --test-reporter=spec tests/e2e/window/wine.mjs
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

fonts() {
    # Debian's own Python, since another that comes first on the path wouldn't find Debian's module.
    local python=${PYTHON:-/usr/bin/python3}
    "$python" -c "import fontTools" 2>/dev/null ||
        fail "fontTools is missing. On Debian or Ubuntu: sudo apt-get install python3-fonttools (or set PYTHON)"
    "$python" tools/fonts.py
}

command=${1:-web}
shift || true
case $command:$# in
web:0 | native:0 | check:0 | installs:0 | wine:0 | bake:0 | fonts:0 | serve:[01] | bench:* | balance:*)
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
