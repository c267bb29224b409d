//! Earning medals, and where they are shown.

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::input::Device;
use tidepool::game::locale::names;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{AttackOutcome, Difficulty, Medal, Sim};
use tidepool::game::store::{AttackRecord, Store};
use tidepool::game::ui::formatting;

use crate::test_app::{TestApp, options};

fn puff() -> RunOptions {
    RunOptions { start: "shallows/puff".parse().unwrap(), ..options() }
}

fn saved_records(game: &TestApp) -> usize {
    game.app.store().scores().medals.all().count()
}

fn has_beaten(count: usize) -> impl Fn(&Sim) -> bool {
    move |sim| sim.attacks().iter().filter(|attack| attack.outcome == AttackOutcome::Beaten).count() == count
}

#[test]
fn a_story_saves_each_medal_at_once_so_leaving_loses_none() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = TestApp::new(Opening::Run, options(), Store::open(Some(folder.path())), Device::Keyboard);
    game.play_like_the_expert(&options(), has_beaten(2));
    game.end_run();
    let attacks = game.sim().attacks().to_vec();
    game.choose("leave");

    let reopened = Store::open(Some(folder.path()));
    for attack in &attacks {
        assert_eq!(reopened.attack_record(&attack.start_name(), Difficulty::Normal), AttackRecord::of(attack));
    }
    game.frames(20);
    game.assert_shows(&format!("2 of {} medals", 3 * Start::attacks().count()));
}

#[test]
fn a_practice_earns_its_medal_once() {
    let mut game = TestApp::playing(puff());
    game.play_like_the_expert(&puff(), |_| false);
    game.wait_for("results");
    let result = game.sim().attacks()[0];
    game.assert_shows(&format!("A new {} medal", result.medal().name()));
    assert_eq!(game.app.store().attack_record("shallows/puff", Difficulty::Normal), AttackRecord::of(&result));

    game.choose("retry");
    game.play_like_the_expert(&puff(), |_| false);
    game.wait_for("results");
    assert!(!game.foreground().texts().iter().any(|(text, _)| text.contains("new")));
}

#[test]
fn an_aided_attack_earns_nothing_and_says_why() {
    type Prepare = fn(&mut TestApp);
    let rewind: Prepare = |game| {
        game.frames(10);
        game.key(KeyCode::Backspace);
        game.frames(1);
    };
    let cases: [(RunOptions, Prepare, &str); 4] = [
        (RunOptions { bot: Some(BotKind::Expert), ..puff() }, |_| {}, "a bot played"),
        (RunOptions { invincible: true, ..puff() }, |_| {}, "hits cost nothing"),
        (RunOptions { shot_level: Some(4), ..puff() }, |_| {}, "the shot level was changed"),
        (puff(), rewind, "it was rewound"),
    ];
    for (run, prepare, reason) in cases {
        let mut game = TestApp::playing(run.clone());
        prepare(&mut game);
        game.play_like_the_expert(&run, |_| false);
        game.wait_for("results");
        game.assert_shows(&format!("It doesn't count: {reason}"));
        assert_eq!(saved_records(&game), 0, "{reason}");
    }
}

#[test]
fn riptide_earns_no_medals() {
    let run = RunOptions { start: Start::Riptide, difficulty: Difficulty::Easy, ..options() };
    let mut game = TestApp::playing(run.clone());
    game.play_like_the_expert(&run, has_beaten(1));
    assert!(has_beaten(1)(game.sim()));
    game.frames(120);
    assert_eq!(saved_records(&game), 0);
}

#[test]
fn the_trainer_shows_the_next_target() {
    let targets = puff().start.medal_targets(Difficulty::Normal).unwrap();
    for (medal, words) in [
        (Medal::None, "Bronze for beating it".to_owned()),
        (Medal::Bronze, format!("Silver at {}", formatting::grouped(targets.silver))),
        (Medal::Silver, format!("Gold at {}, unhit, with a chain of 50", formatting::grouped(targets.gold))),
        (Medal::Gold, "Best chain 77".to_owned()),
    ] {
        let mut store = Store::in_memory();
        store.improve_attack_record(
            "shallows/puff",
            Difficulty::Normal,
            AttackRecord { best_score: 1230, best_chain: 77, medal },
        );
        let mut game = TestApp::new(Opening::Screen("trainer".into()), options(), store, Device::Keyboard);
        game.frames(20);
        game.assert_shows(&format!("{words} {} 1,230", names::start(puff().start)));
    }
}

#[test]
fn the_results_list_each_attack_and_lead_to_its_practice_and_back() {
    let mut game = TestApp::playing(RunOptions { bot: Some(BotKind::Idle), invincible: true, ..options() });
    while game.sim().attacks().len() < 2 {
        game.frames(60);
    }
    game.end_run();
    let (attacks, tick) = (game.sim().attacks().to_vec(), game.status().tick);
    game.choose("attack-by-attack");
    game.frames(20);
    assert_eq!(game.rows(), [&*names::attack_id(attacks[0].name), &*names::attack_id(attacks[1].name)]);
    game.assert_shows(&format!("Timed out · {} hits", attacks[0].hits));
    game.assert_shows("Unfinished");

    game.choose(&names::attack_id(attacks[1].name));
    game.frames(400);
    assert_eq!((game.sim().attacks()[0].name, game.sim().invincible()), (attacks[1].name, false));
    game.key(KeyCode::Escape);
    game.choose("leave");
    game.frames(1);
    assert_eq!(
        (game.screen(), game.status().selected.as_deref()),
        ("attacks", Some(&*names::attack_id(attacks[1].name)))
    );
    game.key(KeyCode::Escape);
    assert_eq!((game.screen(), game.status().tick), ("results", tick));
}
