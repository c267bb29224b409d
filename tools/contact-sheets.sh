#!/usr/bin/env bash
# Takes a screenshot of every attack with the real renderer, and lays the pictures out on a sheet, in colour and in greyscale.
# Usage: tools/contact-sheets.sh [TICKS [RUN OPTIONS...]]    for example: 540 --difficulty hard
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/screenshot.sh
source tools/screenshot.sh

readonly OUT=${CARGO_TARGET_DIR:-target}/contact-sheets
ticks=${1:-340}
shift || true

need montage imagemagick
mkdir -p "$OUT"
tiles=()
for attack in $("$TIDEPOOL" list | grep /); do
    picture=$OUT/${attack/\//-}.png
    # The idle bot neither snaps nor shoots, so the whole pattern shows.
    screenshot "$picture" --start "$attack" --bot idle --invincible --ticks "$ticks" --size 480x724 "$@"
    tiles+=(-label "$attack" "${picture}[480x640+0+84]")
done
montage -background black -fill white -pointsize 16 "${tiles[@]}" -tile 6x -geometry 330x440+4+4 "$OUT/colour.png"
convert "$OUT/colour.png" -grayscale Rec709Luma "$OUT/grey.png"
echo "Wrote $OUT/colour.png and grey.png"
