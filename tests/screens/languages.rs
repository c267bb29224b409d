//! The catalogues are whole and agree, and the language is chosen as asked.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::content::{CLAWS, Start, TWISTS};
use tidepool::game::input::Device;
use tidepool::game::locale::{Language, names};
use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::Place;
use tidepool::game::store::Store;
use tidepool::game::view::Canvas;

use crate::test_app::{TestApp, launch, options};

fn is_in_a_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_.".contains(character)
}

/// Each message and attribute that has a text, with the arguments that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<&'static str>> {
    let (mut all, mut message, mut current) = (BTreeMap::<String, BTreeSet<_>>::new(), "", String::new());
    for line in language.catalogue().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if let Some((name, _)) = line.trim_start().split_once(" = ").filter(|(name, _)| name.chars().all(is_in_a_name))
        {
            message = if name.starts_with('.') { message } else { name };
            current = if name.starts_with('.') { format!("{message}{name}") } else { name.to_owned() };
            assert!(!all.contains_key(&current), "{current} is in {language:?} twice");
        }
        let arguments = line.split('$').skip(1).filter_map(|rest| rest.split(|it| !is_in_a_name(it)).next());
        all.entry(current.clone()).or_default().extend(arguments);
    }
    all
}

/// The game's code and the page's, without their tests.
fn sources() -> String {
    fn read(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
            Err(_) if path.ends_with("tests.rs") => String::new(),
            Err(_) => fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned(),
        }
    }
    read("src".as_ref()) + &read("assets/web".as_ref())
}

/// The ids that are made from the content's names.
fn ids_of_content() -> BTreeSet<String> {
    let with = |id: String, parts: &[&str]| Vec::from_iter(parts.iter().map(|part| format!("{id}{part}")));
    let starts = Start::all().into_iter().map(names::start_id);
    let bosses =
        Start::attacks().filter_map(Start::boss).flat_map(|it| with(names::boss_id(it), &["", ".name", ".kind"]));
    let places = BTreeSet::from_iter(Start::attacks().map(Start::place).map(names::place_id));
    let claws = CLAWS.into_iter().flat_map(|claw| with(names::claw_id(claw), &["", ".help"]));
    starts
        .chain(bosses)
        .chain(places.into_iter().flat_map(|id| with(id, &[".heading", ".motto"])))
        .chain(claws)
        .chain(TWISTS.iter().flat_map(|twist| with(names::twist_id(twist), &["", ".rule"])))
        .collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english = messages(Language::ENGLISH);
    for language in Language::ALL {
        let errors = FluentResource::try_new(language.catalogue().to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language:?}");
        let theirs = messages(language);
        let fault = |id: &String| match (english.get(id), theirs.get(id)) {
            (_, None) => Some(format!("{id} is missing")),
            (None, _) => Some(format!("{id} is not in en.ftl")),
            (Some(wanted), Some(found)) => (wanted != found).then(|| format!("{id} takes {wanted:?}, not {found:?}")),
        };
        let faults = BTreeSet::from_iter(english.keys().chain(theirs.keys()).filter_map(fault));
        assert!(faults.is_empty(), "in {language:?}: {faults:#?}");
    }
}

#[test]
fn no_message_is_unused() {
    let (code, content) = (sources(), ids_of_content());
    let is_used = |id: &String| content.contains(id) || code.contains(&format!("\"{id}\""));
    assert_eq!(Vec::from_iter(messages(Language::ENGLISH).into_keys().filter(|id| !is_used(id))), [""; 0]);
}

#[test]
fn every_message_that_is_asked_for_exists_and_is_given_its_arguments() {
    let (code, english) = (sources(), messages(Language::ENGLISH));
    assert_eq!(Vec::from_iter(ids_of_content().into_iter().filter(|id| !english.contains_key(id))), [""; 0]);
    let calls = ["tr(", "tr!(", "say("].into_iter().flat_map(|call| code.match_indices(call));
    let mut checked = 0;
    for (start, call) in calls.filter(|&(start, _)| !code[..start].ends_with(is_in_a_name)) {
        let Some(rest) = code[start + call.len()..].trim_start().strip_prefix('"') else { continue };
        let (id, mut depth) = (rest.split('"').next().unwrap(), 1);
        let is_open = |&character: &char| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth > 0
        };
        let given = String::from_iter(rest.chars().take_while(is_open));
        for argument in english.get(id).unwrap_or_else(|| panic!("en.ftl has no {id}")) {
            assert!(
                [" =", ":"].iter().any(|sign| given.contains(&format!("{argument}{sign}"))),
                "{id} needs {argument}"
            );
        }
        checked += 1;
    }
    assert!(checked > 300);
}

#[test]
fn a_tag_is_matched_by_its_script_and_then_by_its_region() {
    for (expected, tags) in [
        (Some("en"), &["en", "EN-gb", "en_US.UTF-8"][..]),
        (Some("zh-Hans"), &["zh", "zh-CN", "zh_SG.UTF-8", "zh-hans", "zh-Hans-HK", "cmn-Hans-CN"]),
        (Some("zh-Hant"), &["zh-TW", "zh_HK.Big5", "zh-MO", " ZH-HANT ", "zh-Hant-CN", "cmn_TW", "yue_HK.UTF-8"]),
        (None, &["", "C", "fr-TW", "zhx", "-"]),
    ] {
        tags.iter().for_each(|tag| assert_eq!(Language::for_tag(tag).map(Language::code), expected, "{tag}"));
    }
}

fn opened_with(asked: Option<&str>, settings: &str) -> TestApp {
    let file = MemoryStorage::new("settings.toml");
    file.write(settings.as_bytes()).unwrap();
    let store = Store::with_storage(Box::new(file), Box::new(MemoryStorage::new("scores.toml")));
    let mut launch = launch(Opening::Screen("options".into()), options());
    launch.language = asked.map(str::to_owned);
    let mut game = TestApp::launched(&launch, store, Device::Keyboard);
    game.frames(1);
    game
}

#[test]
fn a_flag_overrides_the_setting_until_the_player_chooses() {
    opened_with(None, "language = 'zh-Hant'").assert_shows("繁體中文");
    let mut game = opened_with(Some("en"), "language = 'zh-Hant'");
    game.assert_shows("Language English");
    game.select("language");
    game.key(KeyCode::Right);
    let next = Language::ALL[1];
    game.assert_shows(next.name());
    assert_eq!((game.status().language, game.app.store().settings().language), (next.code(), Some(next)));
}

#[test]
fn a_language_may_be_given_by_the_name_that_the_options_show() {
    for language in Language::ALL {
        let status = opened_with(None, &format!("language = '{}'", language.name())).status();
        assert_eq!((status.language, status.notices.len()), (language.code(), 0));
    }
}

#[test]
fn an_unknown_language_gets_a_message_and_english() {
    for mut game in [opened_with(Some("tlh"), "language = 'zh-Hans'"), opened_with(None, "language = 'tlh'")] {
        let status = game.status();
        assert!(status.language == "en" && status.notices[0].contains("tlh") && status.notices[0].contains("zh-Hant"));
    }
}

#[test]
fn a_run_is_the_same_in_every_language() {
    let checksums = Language::ALL.map(|language| {
        let run = RunOptions { start: Start::Story(Place::Kelp), bot: Some(BotKind::Novice), ..options() };
        let mut game = TestApp::in_language(language, Opening::Run, run, Store::in_memory(), Device::Keyboard);
        for _ in 0..30 {
            game.frames(30);
            game.app.draw_background(&mut Canvas::new());
        }
        (game.status().language == language.code(), game.sim().ticks(), game.sim().checksum())
    });
    assert_eq!(checksums, [(true, 900, checksums[0].2); Language::ALL.len()]);
}

#[test]
fn a_banner_and_a_toast_do_not_outlast_their_language() {
    let mut game =
        TestApp::in_language(Language::ALL[1], Opening::Run, options(), Store::in_memory(), Device::Keyboard);
    game.frames(60);
    game.key(KeyCode::M);
    game.key(KeyCode::Escape);
    game.choose("options");
    game.key(KeyCode::Left);
    (0..2).for_each(|_| game.back());
    game.frames(5);
    let texts = game.all_texts();
    assert!(texts.contains("STAGE 1") && !texts.contains(|character| character > '\u{3000}'), "{texts}");
}
