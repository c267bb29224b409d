//! Settings and pools files as people really save them.

use tidepool::game::sim::{KeyConfig, PoolConfig, PoolKey};
use tidepool::game::store::pools;

use crate::temp_folder::*;

fn map_entries(text: &str, change: impl Fn(&str, &str) -> String) -> Vec<u8> {
    let line = |line: &str| line.split_once(" = ").map_or(line.to_owned(), |(name, value)| change(name, value)) + "\n";
    text.lines().map(line).collect::<String>().into_bytes()
}

fn full_width(text: &str, which: fn(&char) -> bool) -> String {
    text.chars().map(|c| if which(&c) { char::from_u32(u32::from(c) + 0xfee0).unwrap() } else { c }).collect()
}

/// `text`, saved and typed in other ways that all mean the same.
fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{text}");
    let if_number = |value: &str, form: String| if value.parse::<u32>().is_ok() { form } else { value.to_owned() };
    vec![
        ("byte-order mark", marked.clone().into()),
        ("UTF-16 as Notepad saves it", utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&marked, u16::to_be_bytes)),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last newline", text.trim_end().into()),
        ("two byte-order marks", format!("\u{feff}{marked}").into()),
        ("a DOS end-of-file mark", format!("{text}\u{1a}").into()),
        ("zeros after a power cut", format!("{text}{}", "\0".repeat(300)).into()),
        ("a Markdown fence", format!("```toml\n{text}```\n").into()),
        ("upper case", text.to_uppercase().into()),
        ("lower case", text.to_lowercase().into()),
        ("stray spaces", map_entries(text, |name, value| format!(" \t{name}  =\t{} ", value.replace('"', " \" ")))),
        ("no-break spaces", map_entries(text, |name, value| format!("\u{a0}{name}\u{a0}= {value}\u{3000}"))),
        ("spaces in names", map_entries(text, |name, value| format!("{} = {value}", name.replace('_', " ")))),
        ("hyphens in names", map_entries(text, |name, value| format!("{} = {value}", name.replace('_', "-")))),
        ("quoted numbers", map_entries(text, |name, v| format!("{name} = {}", if_number(v, format!("\" {v}\""))))),
        ("a decimal point", map_entries(text, |name, v| format!("{name} = {}", if_number(v, format!("{v}.0"))))),
        ("leading zeros", map_entries(text, |name, v| format!("{name} = {}", if_number(v, format!("0{v}"))))),
        ("no quotes", text.replace('"', "").into()),
        ("curly quotes", text.replace('"', "”").into()),
        (
            "full-width letters",
            map_entries(text, |name, value| full_width(&format!("{name}={value}"), char::is_ascii_graphic)),
        ),
        (
            "full-width values",
            map_entries(text, |name, v| format!("{name} = {}", full_width(v, char::is_ascii_alphanumeric))),
        ),
        ("American spelling", text.replace("colour", "color").into()),
        ("yes and no", text.replace("true", "Yes").replace("false", "off").into()),
    ]
}

fn read_pools(bytes: impl AsRef<[u8]>) -> Result<PoolConfig, String> {
    pools::with_overrides(pools::shipped(), "mine.toml", bytes.as_ref())
}

#[test]
fn settings_read_the_same_in_every_variant() {
    let clean = TempFolder::with(SETTINGS, V1_SETTINGS).open_store().settings().clone();
    for (variant, bytes) in variants(V1_SETTINGS) {
        let folder = TempFolder::with(SETTINGS, bytes);
        let mut store = folder.open_store();
        assert_eq!((store.take_notices(), store.settings()), (vec![], &clean), "{variant}");
        change_settings(&mut store, |settings| settings.game_speed = 50);
        let mut reopened = folder.open_store();
        assert_eq!((reopened.take_notices(), reopened.settings()), (vec![], store.settings()), "{variant}, saved");
    }
}

#[test]
fn scores_read_the_same_in_every_variant() {
    let text = crate::damage::full_file();
    let clean = crate::damage::records(&TempFolder::with(SCORES, &text).open_store());
    for (variant, bytes) in variants(&text) {
        let mut store = TempFolder::with(SCORES, bytes).open_store();
        assert_eq!(store.take_notices(), [""; 0], "{variant}");
        assert!(crate::damage::records(&store) == clean, "{variant}");
    }
}

#[test]
fn scores_that_were_pasted_through_a_chat_are_read_whole() {
    let folder = TempFolder::with(SCORES, format!("```toml\n{}```\n", V1_SCORES.replace(" = ", "\u{a0}=\u{a0}")));
    let mut store = folder.open_store();
    add_score(&mut store, 7);
    assert_eq!((store.take_notices(), old_scores(&folder.open_store())), (vec![], vec![9_000_100, 51_200]));
}

#[test]
fn pools_read_the_same_in_every_variant() {
    for (variant, bytes) in variants(V1_POOLS) {
        assert_eq!(read_pools(bytes), Ok(read_pools(V1_POOLS).unwrap()), "{variant}");
    }
}

#[test]
fn a_pools_file_overrides_only_what_it_names() {
    let mut expected = pools::shipped();
    assert_eq!(read_pools(""), Ok(expected));
    expected[PoolKey::Footprint] =
        KeyConfig { prewarm: 32, max_live: Some(64), recycle_oldest: true, ..KeyConfig::default() };
    expected[PoolKey::Bubble] = KeyConfig { prewarm: 1200, max_idle: Some(4000), ..expected[PoolKey::Bubble] };
    expected[PoolKey::Effect] = KeyConfig { max_live: Some(5), recycle_oldest: false, ..expected[PoolKey::Effect] };
    assert_eq!(read_pools(V1_POOLS), Ok(expected));
}

#[test]
fn an_invalid_pools_file_gets_its_line_and_cause() {
    for (line, cause) in [
        ("prewarm = 1.000", "1.000"),
        ("prewarm = 1,000", "1,000"),
        ("prewarm = \"1.000\"", "1.000"),
        ("prewarm = 2.5", "2.5"),
        ("prewarm = -1", "-1"),
        ("prewarm = 1000001", "1000000"),
        ("prewarm = \"unlimited\"", "whole number"),
        ("max_live = true", "\"unlimited\" or"),
        ("max_live = 4294967296", "4294967295"),
        ("when_full = \"panic\"", "recycle-oldest"),
        ("max_idle = 2", "twice"),
        ("Max_Idle = 2", "twice"),
        ("prewram = 2", "unknown field `shot.prewram`"),
        ("[bubbles]", "unknown key `bubbles`"),
        ("[[bubble]]", "must be a table"),
        ("prewarm: 2", "prewarm: 2"),
    ] {
        let message = read_pools(format!("[shot]\nmax_idle = 1\n{line}\n")).unwrap_err();
        assert_contains(&message, &["mine.toml, line 3", cause]);
    }
}

#[test]
fn prewarms_are_limited_in_all_as_well_as_each() {
    let file = |rest: &str| PoolKey::ALL.map(|key| format!("[{}]\nprewarm = 1000000\n{rest}", key.name())).concat();
    assert_contains(&read_pools(file("")).unwrap_err(), &["mine.toml", "7000000", "1500000"]);
    assert!(read_pools(file("max_live = 100\n")).is_ok());
    assert!(read_pools("[bubble]\nprewarm = 1000000").is_ok());
}

#[test]
fn a_big_file_of_nonsense_gets_a_short_answer() {
    let keys: String = (0..50_000).map(|number| format!("key{number} = 1\n")).collect();
    let nested = format!("shot = {}", "[".repeat(100_000));
    for nonsense in [keys, nested, "shot = \"\\u001b[2J\"\n\u{1b}[2J".to_owned()] {
        let message = read_pools(nonsense).unwrap_err();
        assert!(message.len() < 1500 && !message.contains('\u{1b}'), "{message}");
    }
}
