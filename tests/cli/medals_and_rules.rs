//! Medals and milestones, and scores from other versions of the rules.

use serde_json::json;
use tidepool::game::content::Start;
use tidepool::game::platform::Date;
use tidepool::game::sim::{Difficulty, Medal, RULES_VERSION};
use tidepool::game::store::{AttackRecord, GameMode, Milestone, RunId, Score, TopTenKey, TrainerRecord};

use crate::binary::*;
use crate::temp_folder::*;

const WITH_MEDALS: &str = include_str!("../fixtures/v1-medals/scores.toml");

fn tables() -> impl Iterator<Item = (GameMode, Difficulty)> {
    GameMode::ALL.into_iter().flat_map(|mode| Difficulty::ALL.map(|difficulty| (mode, difficulty)))
}

/// What the first release saved for someone who filled every top ten and practised everything.
fn full_first_release_file() -> String {
    let mut text = "version = 1\n".to_owned();
    for ((mode, difficulty), place) in tables().flat_map(|table| (1..=10).map(move |place| (table, place))) {
        text += &format!(
            "\n[[score]]\nmode = \"{}\"\ndifficulty = \"{}\"\nscore = {place}000\nbest_chain = 8\nstage = \"kelp\"\n\
             won = false\nspeed = 100\nseed = 7\ndate = \"2026-03-21\"\n",
            mode.name(),
            difficulty.name()
        );
    }
    for (start, difficulty) in
        Start::practice().into_iter().flat_map(|start| Difficulty::ALL.map(|it| (start, it.name())))
    {
        text +=
            &format!("\n[[trainer]]\nstart = \"{start}\"\ndifficulty = \"{difficulty}\"\nattempts = 3\nclears = 1\n");
    }
    text
}

#[test]
fn new_scores_neither_push_out_old_ones_nor_are_kept_out_by_them() {
    let before = full_first_release_file();
    let folder = TempFolder::with(SCORES, &before);
    let listed_before = json_of(&folder, "scores --data-dir .");
    let mut store = folder.open_store();
    for (mode, difficulty) in tables() {
        assert_eq!(store.save_score(RunId::fresh(), mode, difficulty, score(1)), Some(0));
        for points in 20_000..20_011 {
            assert_eq!(store.save_score(RunId::fresh(), mode, difficulty, score(points)), Some(0));
        }
    }
    store.improve_attack_record(
        "kelp/lunge",
        Difficulty::Hard,
        AttackRecord { best_score: 5, best_chain: 1, medal: Medal::Bronze },
    );
    assert_eq!(store.take_notices(), [""; 0]);

    let listed = json_of(&folder, "scores --data-dir .");
    let (new, old) = listed["scores"].as_array().unwrap().split_at(60);
    assert_eq!((&json!(old), &listed["trainer"]), (&listed_before["scores"], &listed_before["trainer"]));
    assert!(old.len() == 60 && old.iter().all(|score| score["rules"] == 1));
    assert!(new.iter().all(|score| score["rules"] == listed["rules"] && score["score"].as_u64() > Some(20_000)));
}

#[test]
fn scores_of_later_rules_are_kept_too() {
    let later = RULES_VERSION + 1;
    let folder = TempFolder::with(SCORES, WITH_MEDALS.replace("rules = 2", &format!("rules = {later}")));
    let mut store = folder.open_store();
    (10_000..10_011).for_each(|points| _ = add_score(&mut store, points));
    let key = TopTenKey { rules: later, mode: GameMode::Story, difficulty: Difficulty::Normal, tide: None };
    assert_eq!(folder.open_store().scores().top_tens.get(key)[0].score, 4200);
    assert_eq!(store.attack_record("shallows/puff", Difficulty::Normal), AttackRecord::default());
}

#[test]
fn the_sample_with_medals_is_read() {
    let folder = TempFolder::with(SCORES, WITH_MEDALS);
    let saved = json_of(&folder, "scores --data-dir .");
    let riptide = json!({
        "mode": "riptide", "difficulty": "hard", "place": 1, "score": 1_234_560, "best_chain": 19, "stage": "kelp",
        "tide": 4, "won": false, "claw": "needle", "speed": 100, "seed": 20_261_225, "date": "2026-12-25", "rules": 2,
    });
    assert_eq!((&saved["scores"][1], &saved["scores"][2]["score"]), (&riptide, &json!(51_200)));
    let medal = json!({
        "start": "shallows/puff", "difficulty": "normal", "best_score": 310_400, "best_chain": 96, "medal": "silver",
        "rules": 2,
    });
    assert_eq!(saved["medals"], json!([medal]));
    assert_eq!((&saved["snap_learnt"], &saved["story_cleared"]), (&json!(true), &json!(true)));
    assert_contains(&stdout_of(&folder, "scores --data-dir ."), &["tide 4", "needle", "silver", "310400"]);
}

#[test]
fn an_attack_keeps_the_best_of_each_figure_from_every_running_game() {
    let folder = TempFolder::with(SCORES, V1_SCORES);
    let (mut one, mut other) = (folder.open_store(), folder.open_store());
    let record = |best_score, best_chain, medal| AttackRecord { best_score, best_chain, medal };
    one.improve_attack_record("kelp/lunge", Difficulty::Easy, record(500, 10, Medal::Gold));
    other.improve_attack_record("kelp/lunge", Difficulty::Easy, record(900, 5, Medal::Silver));
    one.improve_attack_record("kelp/lunge", Difficulty::Easy, record(100, 30, Medal::None));
    let reopened = folder.open_store();
    assert_eq!(reopened.attack_record("kelp/lunge", Difficulty::Easy), record(900, 30, Medal::Gold));
    assert_eq!(reopened.attack_record("kelp/lunge", Difficulty::Hard), AttackRecord::default());
    assert_eq!(reopened.record("kelp", Difficulty::Easy), TrainerRecord { attempts: 12, clears: 5 });
}

#[test]
fn old_scores_prove_milestones_and_new_ones_are_saved() {
    let reached = |folder: &TempFolder| Milestone::ALL.map(|milestone| folder.open_store().has_reached(milestone));
    assert_eq!(reached(&TempFolder::with(SCORES, V1_SCORES)), [true, true]);
    assert_eq!(reached(&TempFolder::with(SCORES, V1_SCORES.replace("won = true", "won = false"))), [true, false]);

    let folder = TempFolder::with(SCORES, full_first_release_file());
    let mut store = folder.open_store();
    store.save_score(RunId::fresh(), GameMode::Riptide, Difficulty::Easy, Score { won: true, ..score(5) });
    assert_eq!(reached(&folder), [false, false]);
    assert!(store.reach(Milestone::StoryCleared) && !store.reach(Milestone::StoryCleared));
    assert_eq!(reached(&folder), [false, true]);
}

#[test]
fn each_tide_has_its_own_top_ten_and_an_old_one_keeps_its_best() {
    let folder = TempFolder::empty();
    let mut store = folder.open_store();
    let mut add = |points, day: u64| {
        let score = Score { seed: 20_260_300 + day, date: Date::from_seed(20_260_300 + day).unwrap(), ..score(points) };
        store.save_score(RunId::fresh(), GameMode::Riptide, Difficulty::Easy, score)
    };
    let listed = |day: u64| {
        let key = TopTenKey::current(GameMode::Riptide, Difficulty::Easy, 20_260_300 + day);
        Vec::from_iter(folder.open_store().scores().top_tens.get(key).iter().map(|it| it.score))
    };
    (1000..1011).for_each(|points| _ = add(points, 2));
    assert_eq!([add(50, 1), add(70, 1), add(60, 1), add(5, 2)], [Some(0), Some(0), Some(1), None]);
    (3..=14).for_each(|day| _ = add(10, day));
    assert_eq!((listed(1), listed(2).len()), (vec![70, 60, 50], 10));
    add(10, 15);
    add(20, 15);
    assert_eq!((listed(1), listed(2).len(), listed(15)), (vec![70], 10, vec![20, 10]));
}

#[test]
fn a_medal_of_earlier_rules_shows_until_it_is_won_again() {
    let folder = TempFolder::with(SCORES, WITH_MEDALS);
    let mut store = folder.open_store();
    let mut after_winning = |medal| {
        store.improve_attack_record("shallows/puff", Difficulty::Normal, AttackRecord { medal, ..Default::default() });
        store.scores().medals.earlier("shallows/puff", Difficulty::Normal)
    };
    let shown = [Medal::None, Medal::Bronze, Medal::Silver].map(&mut after_winning);
    assert_eq!(shown, [Some(Medal::Silver), Some(Medal::Silver), None]);
}

#[test]
fn a_players_own_key_with_one_of_the_new_names_is_kept() {
    let folder = TempFolder::with(SCORES, V1_SCORES.replace("version = 1\n", "version = 1\nrun = \"mine\"\n"));
    let mut store = folder.open_store();
    assert_eq!((add_score(&mut store, 7), store.take_notices()), (Some(0), vec![]));
    assert_contains(&folder.text(SCORES), &["run_unused = \"mine\"", "score = 9000100"]);
}
