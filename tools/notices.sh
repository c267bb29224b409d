#!/usr/bin/env bash
# Usage: tools/notices.sh TARGET
# Prints the notices for all that the game embeds when built for TARGET, from the locked crates' own files.
set -euo pipefail
cd "$(dirname "$0")/.."

folders=$(tools/crate-folders.sh "$1")
linked=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p}|{l}|{r}' |
    sed 's/ (\*)$//' | grep -v '^tidepool ' | sort -u)

folder_of() {
    grep -E -m 1 "/$1(\+[^/]*)?$" <<<"$folders"
}

heading() {
    printf '\n==== %s\n\n' "$*"
}

cat assets/archive/notices-preface.txt
heading "The typeface Inter"
cat assets/fonts/LICENSE-Inter.txt
heading "The typeface Noto Sans CJK"
cat assets/fonts/LICENSE-Noto.txt

while IFS='|' read -r crate licence repository; do
    name=${crate% v*}
    version=${crate#* v}
    folder=$(folder_of "$name-${version%+*}")
    heading "$name $version ($licence)${repository:+ $repository}"
    # Where a crate offers a choice, Tidepool takes MIT.
    files=$(find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort)
    if [[ $licence != *AND* ]] && grep -qi '/[^/]*mit[^/]*$' <<<"$files"; then
        files=$(grep -iE '/[^/]*(mit|notice)[^/]*$' <<<"$files")
    fi
    if [[ -n $files ]]; then
        while read -r file; do cat "$file"; done <<<"$files"
    elif [[ $licence == *MIT* ]]; then
        echo "The crate has no licence file. It is its authors' copyright, under the terms in LICENSE-MIT."
    else
        echo "notices.sh: found no licence text for $crate" >&2
        exit 1
    fi
done <<<"$linked"
