#!/usr/bin/env bash
# Makes the READMEs' pictures in docs/images/ again, with the real renderer.
# Usage: tools/capture.sh [CLIP'S ATTACK [STILL'S ATTACK]]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/screenshot.sh
source tools/screenshot.sh

readonly CLIP_ATTACK=${1:-trench/last-light} STILL_ATTACK=${2:-trench/maelstrom}
readonly OUT=docs/images
readonly MAX_GIF_BYTES=3000000
# The clip, in ticks: how far into the attack to look, how much comes before the middle of the cascade, and the gap between frames.
readonly SEARCH=3000 LEAD_IN=130 EVERY=4 FRAMES=52

need convert imagemagick
need gifsicle gifsicle

# best_chain ATTACK TICKS
best_chain() {
    "$TIDEPOOL" simulate --start "$1" --ticks "$2" --json | sed 's/.*"best_chain":\([0-9]*\).*/\1/'
}

# The tick at which the expert's best cascade in this attack is half done. Any change to the balance moves it.
halfway() {
    local low=0 high=$SEARCH middle chain
    chain=$(best_chain "$1" $SEARCH)
    if ((chain < 50)); then
        echo "$0: the best chain in $1 is only $chain; name another attack" >&2
        exit 1
    fi
    while ((low < high)); do
        middle=$(((low + high) / 2))
        if (($(best_chain "$1" $middle) >= chain / 2)); then high=$middle; else low=$((middle + 1)); fi
    done
    echo $low
}

still_tick=$(halfway "$STILL_ATTACK")
clip_tick=$(halfway "$CLIP_ATTACK")
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT
mkdir -p $OUT
for language in en zh-Hans; do
    screenshot "$frames/still.png" --start "$STILL_ATTACK" --ticks "$still_tick" --overlay full --language $language
    convert "$frames/still.png" -strip "PNG24:$OUT/screenshot-$language.png"
done

screenshot "$frames/frame.png" --start "$CLIP_ATTACK" --ticks $((clip_tick - LEAD_IN)) \
    --frames $FRAMES --every $EVERY --size 384x580
convert "$frames"/frame-*0.png -append +dither -colors 127 -unique-colors -background none -splice 1x0 "$frames/palette.png"
# Pixels that hardly change are left as they were, which spares the drifting water from being stored in every frame.
convert -delay $((EVERY * 100 / 60)) -loop 0 "$frames"/frame-*.png -fuzz 4% -layers OptimizeTransparency \
    -fuzz 0 +dither -remap "$frames/palette.png" "$frames/plain.gif"
gifsicle -O3 --lossy=70 "$frames/plain.gif" -o "$frames/cascade.gif"
bytes=$(($(wc -c <"$frames/cascade.gif")))
((bytes < MAX_GIF_BYTES)) || { echo "$0: the capture is $bytes bytes; the limit is $MAX_GIF_BYTES" >&2 && exit 1; }
mv "$frames/cascade.gif" $OUT
echo "Wrote the screenshots in $OUT, and cascade.gif ($bytes bytes)"
