# shellcheck shell=bash
# Sourced by the scripts that take pictures: builds the game, unless TIDEPOOL names one, and defines `screenshot`.

# need TOOL DEBIAN_PACKAGE
need() {
    command -v "$1" >/dev/null && return
    echo "$0: $1 is missing. On Debian or Ubuntu: sudo apt-get install $2" >&2
    exit 1
}

if [[ -z ${TIDEPOOL:-} ]]; then
    cargo build --locked --bin tidepool
    TIDEPOOL=${CARGO_TARGET_DIR:-target}/debug/tidepool
fi

# screenshot OUT.png OPTION...
screenshot() {
    if [[ $(uname) == Linux && -z ${DISPLAY:-} ]]; then
        need xvfb-run "xvfb xauth libgl1-mesa-dri"
        xvfb-run -a "$TIDEPOOL" screenshot "$@"
    else
        "$TIDEPOOL" screenshot "$@"
    fi
}
