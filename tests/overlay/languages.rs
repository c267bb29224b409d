//! Names in other scripts, a host's font, and translated words.

use tidepool::overlay::Argument;
use tidepool::{Key, Settings};

use crate::harness::{Harness, SPARK};

const CHINESE: &[u8] = include_bytes!("../../assets/fonts/zh-Hans.otf");

fn with_keys(names: &[&'static str]) -> Harness {
    let mut harness = Harness::new(Settings::default());
    names.iter().for_each(|&name| _ = harness.game.take(Key::<(u8,)>::new(name), (0,)).unwrap());
    harness.lay_out();
    harness
}

fn width(harness: &mut Harness, text: &str) -> f32 {
    harness.lay_out();
    harness.find(text).unwrap().w
}

#[test]
fn cyrillic_is_built_in_and_chinese_comes_from_the_hosts_font() {
    let mut harness = with_keys(&["пуля", "????", "子弹", "??"]);
    assert_ne!(width(&mut harness, "пуля"), width(&mut harness, "????"));
    assert_eq!(width(&mut harness, "子弹"), width(&mut harness, "??"));
    harness.overlay.set_font(CHINESE).unwrap();
    assert!((width(&mut harness, "子弹") - 24.0).abs() < 0.01, "an ideograph is one em wide");
}

/// A `.ttc` file of these fonts.
fn collection(fonts: [&[u8]; 2]) -> &'static [u8] {
    let mut file = b"ttcf\0\x01\0\0\0\0\0\x02........".to_vec();
    for (index, font) in fonts.into_iter().enumerate() {
        let start = file.len();
        file[12 + 4 * index..][..4].copy_from_slice(&(start as u32).to_be_bytes());
        file.extend(font);
        // A table's offset counts from the start of the whole file.
        for table in 0..usize::from(font[5]) {
            let offset = file[start + 20 + 16 * table..].first_chunk_mut().unwrap();
            *offset = (u32::from_be_bytes(*offset) + start as u32).to_be_bytes();
        }
    }
    file.leak()
}

#[test]
fn a_font_of_a_collection_is_chosen_by_its_index() {
    let file = collection([include_bytes!("../../assets/fonts/inter-regular.ttf"), CHINESE]);
    let mut harness = with_keys(&["子弹", "??"]);
    harness.overlay.set_font(file).unwrap();
    assert_eq!(width(&mut harness, "子弹"), width(&mut harness, "??"));
    harness.overlay.set_font_from_collection(file, 1).unwrap();
    assert!((width(&mut harness, "子弹") - 24.0).abs() < 0.01);
    let error = harness.overlay.set_font_from_collection(file, 2).unwrap_err();
    assert_eq!(error.to_string(), "the font can't be used: it has no font at that index");
}

#[test]
fn a_bad_font_is_an_error_and_the_good_one_stays() {
    let mut harness = with_keys(&["子弹"]);
    harness.overlay.set_font(CHINESE).unwrap();
    for (file, cause) in [
        (&b""[..], "not a TrueType or OpenType file"),
        (b"wOF2 and so on", "not a TrueType or OpenType file"),
        (&CHINESE[..20], "damaged or incomplete"),
        (&CHINESE[..CHINESE.len() - 100], "damaged or incomplete"),
    ] {
        let error = harness.overlay.set_font(file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!((width(&mut harness, "子弹") - 24.0).abs() < 0.01);
}

#[test]
fn a_translator_gets_counts_as_numbers_and_what_it_skips_stays_english() {
    let mut harness = Harness::new(Settings::default());
    _ = harness.game.take_batch(SPARK, [(0.0,); 3]).unwrap();
    harness.overlay.set_translator(Some(|id, arguments| match (id, arguments) {
        ("overlay-slow", []) => Some("Тише".to_owned()),
        ("overlay-entities", [("count", Argument::Count(count @ 2..=4))]) => Some(format!("{count} сущности")),
        _ => None,
    }));
    for words in ["3 сущности", "Pause", "tick 0"] {
        harness.assert_shows(words);
    }
    let (_, slow) = harness.overlay.buttons().find(|&(name, _)| name == "Slow").unwrap();
    assert!(slow.contains(harness.find("Тише").unwrap().center()));
    harness.overlay.set_translator(None);
    harness.assert_shows("3 entities");
}
