//! Files that aren't UTF-8, and line endings.

use std::io::ErrorKind;

use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::store::{Store, pools};

use crate::temp_folder::*;

/// Windows-1252 and GBK in a comment.
const LEGACY: &[u8] = b"# caf\xe9 \xd2\xf4\xc1\xbf\r\nversion = 1\r\nmusic_volume = 5\r\n";

#[test]
fn crlf_survives_a_save_and_utf_16_becomes_utf_8() {
    let text = "# café\r\nversion = 1\r\nshake = true\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [Vec::from(text), utf16] {
        let folder = TempFolder::with(SETTINGS, bytes);
        change_settings(&mut folder.open_store(), |settings| settings.shake = false);
        assert_eq!(folder.text(SETTINGS), text.replace("true", "false"));
        assert_eq!(folder.file_names(), [SETTINGS]);
    }
}

#[test]
fn undecodable_settings_load_and_are_copied_before_the_first_save() {
    let folder = TempFolder::with(SETTINGS, LEGACY);
    folder.write("settings.toml.original-1", "an earlier one");
    let mut store = folder.open_store();
    assert_eq!((store.take_notices(), store.settings().music_volume), (vec![], 5));
    assert_eq!((folder.bytes(SETTINGS).as_slice(), folder.file_names().len()), (LEGACY, 2));

    change_settings(&mut store, |settings| settings.shake = false);
    change_settings(&mut store, |settings| settings.muted = true);
    assert_one_notice(&mut store, &["not UTF-8", "settings.toml.original-2"]);
    assert_eq!(folder.bytes("settings.toml.original-2"), LEGACY);
    assert_eq!(folder.text("settings.toml.original-1"), "an earlier one");
    assert_eq!(folder.file_names().len(), 3);
    assert_eq!(folder.open_store().settings(), store.settings());
}

#[test]
fn undecodable_scores_are_copied_too() {
    let original = [b"# caf\xe9\n", V1_SCORES.as_bytes()].concat();
    let folder = TempFolder::with(SCORES, &original);
    let mut store = folder.open_store();
    add_score(&mut store, 7);
    assert_one_notice(&mut store, &["scores.toml.original-1"]);
    assert_eq!(folder.bytes("scores.toml.original-1"), original);
    let reopened = folder.open_store();
    assert_eq!((old_scores(&reopened), top_scores(&reopened)), (vec![9_000_100, 51_200], vec![7]));
}

#[test]
fn a_file_that_cannot_be_copied_is_not_saved() {
    let file = MemoryStorage::new(SETTINGS);
    file.write(LEGACY).unwrap();
    file.fail_with(Some(ErrorKind::StorageFull));
    let mut store = Store::with_storage(Box::new(file.clone()), Box::new(MemoryStorage::new(SCORES)));
    change_settings(&mut store, |settings| settings.shake = false);
    assert_one_notice(&mut store, &["Can't save settings.toml", "can't be copied"]);
    assert_eq!(file.read().unwrap().unwrap(), LEGACY);
}

#[test]
fn failed_saves_make_only_one_copy() {
    let folder = TempFolder::with(SETTINGS, LEGACY);
    let mut permissions = folder.file(SETTINGS).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.file(SETTINGS), permissions).unwrap();
    for _ in 0..2 {
        let mut store = folder.open_store();
        change_settings(&mut store, |settings| settings.shake = false);
        assert_one_notice(&mut store, &["read-only"]);
    }
    assert_eq!(folder.file_names(), [SETTINGS, "settings.toml.original-1"]);
}

#[test]
fn a_code_pages_spaces_and_quotes_are_read_and_its_letters_get_a_message() {
    let bytes = b"game_speed\xa0= 60\n[keys]\xa0\nfire = \x93V\x94\nsnap = \"\xe9\"\n";
    let mut store = TempFolder::with(SETTINGS, bytes).open_store();
    assert_one_notice(&mut store, &["line 4", "keys.snap", "not UTF-8"]);
    let clean = TempFolder::with(SETTINGS, "game_speed = 60\n[keys]\nfire = \"V\"\n").open_store();
    assert_eq!(store.settings(), clean.settings());

    let read_pools = |bytes: &[u8]| pools::with_overrides(pools::shipped(), "mine.toml", bytes).unwrap();
    assert_eq!(read_pools(&[b"# caf\xe9\n", V1_POOLS.as_bytes()].concat()), read_pools(V1_POOLS.as_bytes()));
}

#[test]
fn utf_16_without_a_byte_order_mark_is_named() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        let cause = ["UTF-16 with no byte-order mark", "save it as UTF-8"];
        let folder = TempFolder::with(SETTINGS, utf16(V1_SETTINGS));
        assert_one_notice(&mut folder.open_store(), &cause);
        assert_eq!(folder.bytes("settings.toml.damaged-1"), utf16(V1_SETTINGS));
        folder.write("mine.toml", utf16(V1_POOLS));
        assert_contains(&pools::load(&folder.file("mine.toml")).unwrap_err(), &cause);
    }
}
