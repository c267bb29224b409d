"""Makes the subsets in assets/fonts/ from their makers' releases, as Debian packages them. Run ./build.sh fonts."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.ttLib.tables import otTables
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).parent.parent
OUT = ROOT / "assets/fonts"

INTER = Path("/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf")
INTER_WEIGHTS = {"regular": 450, "bold": 730}
# A quarter of Inter's own, at which most coordinates fit in a byte.
INTER_UNITS_PER_EM = 704
ASCII = range(0x20, 0x7F)
LATIN = [*ASCII, *range(0xA0, 0x180), *range(0x1EA0, 0x1EFA), *map(ord, "ƏəƠơƯưȘșȚțẞ")]
GREEK = range(0x384, 0x3CF)
CYRILLIC = [*range(0x400, 0x460), *map(ord, "ҐґҒғҖҗҚқҢңҮүҰұҲҳҺһӘәӨө")]
SYMBOLS = [*map(ord, "–—‘’“”„•…€№←↑→↓−∞≈≤≥▲▶▼◀★✓")]

NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
# Each language's place in that collection.
NOTO_FACES = {"ja": 0, "ko": 1, "zh-Hans": 2, "zh-Hant": 3}
# Inter has these too, but not in their Chinese forms. src/text/fonts.rs has the same list.
SHARED_PUNCTUATION = set("…—“”")


def read(path: Path, package: str, index: int = -1) -> TTFont:
    if not path.exists():
        sys.exit(f"{path} is missing. On Debian or Ubuntu: sudo apt-get install {package}")
    return TTFont(path, fontNumber=index, recalcTimestamp=False)


def keep_only(font: TTFont, characters: Iterable[int], features: list[str]) -> None:
    options = subset.Options(layout_features=features, hinting=False, desubroutinize=True)
    options.drop_tables += ["BASE", "STAT", "VORG", "vhea", "vmtx"] + ([] if features else ["GDEF", "GPOS", "GSUB"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def write(font: TTFont, name: str) -> None:
    font.save(OUT / name)
    print(f"Wrote assets/fonts/{name}: {len(font.getBestCmap())} characters, {(OUT / name).stat().st_size} bytes")


def subtables(font: TTFont, table: str, feature: str) -> Iterator[otTables.FormatSwitchingBaseTable]:
    layout = font[table].table
    record = next(it for it in layout.FeatureList.FeatureRecord if it.FeatureTag == feature)
    for index in record.Feature.LookupListIndex:
        for subtable in layout.LookupList.Lookup[index].SubTable:
            yield getattr(subtable, "ExtSubTable", subtable)


def use_tabular_digits(font: TTFont) -> None:
    """So that a rising count doesn't jitter."""
    tabular = {plain: wide for table in subtables(font, "GSUB", "tnum") for plain, wide in table.mapping.items()}
    names = {digit: tabular[font.getBestCmap()[digit]] for digit in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        table.cmap.update(names)


def even_out_digits(font: TTFont) -> None:
    """Between the designed weights, their widths differ by a unit or two."""
    names = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    for name in names:
        font["hmtx"][name] = (font["hmtx"][names[0]][0], font["hmtx"][name][1])


def kerning(tables: list[otTables.PairPos], left: str, right: str) -> int:
    for table in (it for it in tables if left in it.Coverage.glyphs):
        if table.Format == 2:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            return getattr(row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1, "XAdvance", 0)
        for pair in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord:
            if pair.SecondGlyph == right:
                return getattr(pair.Value1, "XAdvance", 0)
    return 0


def list_ascii_kerning(font: TTFont) -> None:
    """Copies it from GPOS to a plain `kern` table, which needs no shaping engine to read."""
    tables = list(subtables(font, "GPOS", "kern"))
    names = [font.getBestCmap()[code] for code in ASCII]
    pairs = KernTable_format_0()
    pairs.coverage = 1
    pairs.kernTable = {(a, b): units for a in names for b in names if (units := kerning(tables, a, b))}
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [pairs]


def make_inter() -> None:
    characters = [*LATIN, *GREEK, *CYRILLIC, *SYMBOLS]
    variable, file = read(INTER, "fonts-inter-variable"), io.BytesIO()
    use_tabular_digits(variable)
    keep_only(variable, characters, ["kern"])
    variable.save(file)
    for name, weight in INTER_WEIGHTS.items():
        font = instantiateVariableFont(TTFont(io.BytesIO(file.getvalue()), recalcTimestamp=False), {"wght": weight})
        scale_upem(font, INTER_UNITS_PER_EM)
        even_out_digits(font)
        list_ascii_kerning(font)
        for table in ["GDEF", "GPOS", "GSUB"]:
            del font[table]
        write(font, f"inter-{name}.ttf")


def make_noto(name: str, language: str, characters: set[str]) -> None:
    font = read(NOTO, "fonts-noto-cjk", NOTO_FACES[language])
    if missing := [it for it in sorted(characters) if ord(it) not in font.getBestCmap()]:
        sys.exit(f"Neither Inter nor Noto Sans CJK has {' '.join(missing)}, which {name} needs")
    keep_only(font, map(ord, characters), [])
    write(font, f"{name}.otf")


def make_languages() -> None:
    """A font for each catalogue that needs more than Inter, and one for the languages' own names."""
    in_inter = {*map(chr, TTFont(OUT / "inter-regular.ttf").getBestCmap()), "\n"}
    names: set[str] = set()
    embedded = ""
    for path in sorted((ROOT / "assets/locales").glob("*.ftl")):
        messages = re.sub("(?m)^#.*", "", path.read_text(encoding="utf-8-sig"))
        names.update(*re.findall("(?m)^language-name *=(.*)", messages))
        if needed := set(messages) - in_inter:
            if path.stem not in NOTO_FACES:
                sys.exit(f"{path.name} needs {' '.join(sorted(needed))}: add them to Inter's lists in tools/fonts.py")
            make_noto(path.stem, path.stem, needed | (SHARED_PUNCTUATION & set(messages)))
            embedded += f'    ("{path.stem}", include_bytes!("{path.stem}.otf")),\n'
    # The Traditional forms, since a Simplified name looks the same in either.
    make_noto("language-names", "zh-Hant", names - in_inter)
    (OUT / "embedded.rs").write_text(f"// Written by tools/fonts.py.\n&[\n{embedded}]\n", encoding="utf-8")


make_inter()
make_languages()
