//! Boss fights, and the table of starts.

use crate::scene::*;
use crate::trials;
use std::collections::HashSet;
use tidepool::game::bot::{Bot, BotKind};
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::script::{Actor, Attack, BOSS_HOME, Boss, vec2};
use tidepool::game::sim::*;

fn first_attack() -> RunOptions {
    let attack = Start::attacks().next().expect("there are attacks");
    RunOptions { invincible: true, ..trials::options(attack, Difficulty::Normal, 1) }
}

#[test]
fn every_start_has_its_own_name_and_is_found_by_it() {
    let names: HashSet<String> = Start::all().iter().map(Start::to_string).collect();
    assert_eq!(names.len(), Start::all().len());
    assert!(Start::attacks().count() >= 19);
    for start in Start::all() {
        assert_eq!(start.to_string().parse(), Ok(start));
    }
    assert!("reef".parse::<Start>().unwrap_err().contains("\"reef\""));
}

/// A boss whose one attack hangs a column of bullets from 70 px above the player's start.
macro_rules! column_attack {
    ($bullets:literal, $spacing:literal, finale: $finale:literal) => {{
        const ATTACK: Attack = Attack {
            name: "column",
            health: 1_000,
            gold: [60; 3],
            finale: $finale,
            script: |mut boss| {
                Box::pin(async move {
                    boss.start("lure", |boss| keep_lighting(boss, $finale));
                    boss.fire(hanging(vec2(470.0, 10.0)));
                    loop {
                        (0..$bullets)
                            .for_each(|link| boss.fire(hanging(START - vec2(0.0, 70.0 + link as f32 * $spacing))));
                        boss.wait(5.0).await;
                    }
                })
            },
        };
        const BOSS: Boss =
            Boss { species: Species::Pufferfish, midboss: true, entrance: |_| Box::pin(async {}), attacks: &[ATTACK] };
        let mut sim = scene(async |stage| stage.fight(&BOSS, BOSS.attacks).await);
        hold_until(&mut sim, STILL, |sim| live(sim, PoolKey::Bullet) > 0);
        sim.tick(STILL);
        sim
    }};
}

async fn keep_lighting(mut boss: Actor, finale: bool) {
    for _ in 0..if finale { 3 } else { 0 } {
        boss.wait(1.0).await;
        boss.light_lure(0).await;
    }
}

/// The share that is left, to the nearest percent.
fn health(sim: &Sim) -> f32 {
    (sim.boss().and_then(|boss| boss.attack).expect("an attack is under way").health * 100.0).round() / 100.0
}

/// Whether the hint said that the snap would reach the boss, how often it was staggered, and its health afterwards.
fn snap_at_boss(mut sim: Sim) -> (bool, usize, f32) {
    let hint = sim.forecast(&mut Forecaster::default()).hits_boss;
    sim.tick(SNAP);
    let staggers =
        hold(&mut sim, STILL, 240).into_iter().filter(|it| matches!(it, Event::BossStaggered { .. })).count();
    (hint, staggers, health(&sim))
}

#[test]
fn a_chain_that_reaches_a_boss_staggers_it_and_hurts_it_by_its_length() {
    assert_eq!(snap_at_boss(column_attack!(5, 20.0, finale: false)), (false, 0, 1.0));
    assert_eq!(snap_at_boss(column_attack!(15, 20.0, finale: false)), (true, 1, 0.91));
    assert_eq!(snap_at_boss(column_attack!(65, 5.0, finale: false)), (true, 1, 0.79));
}

#[test]
fn three_cascades_finish_the_finale_and_the_last_turns_every_bullet() {
    let mut sim = column_attack!(100, 2.5, finale: true);
    hold(&mut sim, FIRE, 120);
    assert_eq!((health(&sim), sim.prompt()), (1.0, Some(Prompt::Lure)));
    for left in [0.67, 0.33] {
        hold(&mut sim, SNAP, 1);
        hold_until(&mut sim, STILL, |sim| !sim.boss().unwrap().lure_lit);
        assert_eq!((health(&sim), sim.prompt()), (left, None));
        hold_until(&mut sim, STILL, |sim| sim.blasts().is_empty() && live(sim, PoolKey::Bullet) > 100);
        hold_until(&mut sim, STILL, |sim| sim.player().snaps() > 0);
    }
    let bullets = live(&sim, PoolKey::Bullet);
    hold(&mut sim, SNAP, 1);
    hold_until(&mut sim, STILL, |sim| sim.attacks()[0].outcome == AttackOutcome::Beaten);
    assert_eq!(sim.cascades()[2].chain as usize, bullets, "the one in the far corner too");
}

#[test]
fn a_hit_forfeits_the_speed_bonus() {
    let mut sim = column_attack!(5, 20.0, finale: false);
    hold_until(&mut sim, Input::steering(vec2(0.0, -1.0)), |sim| sim.player().undo_ticks.is_some());
    assert!(sim.boss().and_then(|boss| boss.attack).unwrap().multiplier > 8.0);
    hold_until(&mut sim, STILL, |sim| sim.tally().hits == 1);
    assert_eq!(sim.boss().and_then(|boss| boss.attack).unwrap().multiplier, 1.0);
    hold_until(&mut sim, FIRE, |sim| sim.boss().is_none() && !sim.is_collecting());
    let AttackResult { outcome, speed_bonus, unhit_bonus, .. } = sim.attacks()[0];
    assert_eq!((outcome, speed_bonus, unhit_bonus), (AttackOutcome::Beaten, 0, 0));
}

#[test]
fn every_attack_of_a_story_begins_as_in_the_trainer_and_no_hit_falls_between() {
    let options = trials::options(Start::default(), Difficulty::Easy, 1);
    let (mut begun, mut hits) = (0, 0);
    trials::watch(&options, Bot::new(BotKind::Newcomer, 1, options.claw), |sim| {
        for event in sim.events() {
            let (player, boss) = (sim.player(), sim.boss());
            if let Event::AttackBegan { name } = event {
                assert_eq!((player.charge, player.shield, player.invulnerable_ticks), (200.0, false, 0), "{name}");
                assert_eq!(boss.map(|boss| boss.pos), Some(BOSS_HOME), "{name}");
                begun += 1;
            } else if let Event::Hit { .. } = event {
                assert!(boss.is_none_or(|boss| boss.attack.is_some()));
                hits += 1;
            }
        }
    });
    assert!(begun >= 12 && hits > 0);
}

#[test]
fn the_speed_bonus_multiplies_the_attacks_score() {
    let mut sim = column_attack!(5, 20.0, finale: false);
    hold_until(&mut sim, FIRE, |sim| sim.boss().is_none() && sim.attacks()[0].unhit_bonus > 0);
    let result = sim.attacks()[0];
    let earned = result.score - result.speed_bonus - result.unhit_bonus;
    let left = u64::from(2_700 - result.ticks);
    assert_eq!(result.speed_bonus, earned * 8 * left * left / (2_700 * 2_700) / 10 * 10);
    assert_eq!(sim.tally().score, result.score + 50_000, "the boss's own points are not the attack's");
}

#[test]
fn a_medal_takes_a_beaten_attack_and_gold_takes_a_chain_and_no_hit() {
    let sim = trials::play(&first_attack(), BotKind::Expert);
    let targets = MedalTargets::with_gold_at(1_000);
    let medal = |outcome, score, hits| {
        AttackResult { outcome, score, hits, targets, best_chain: 50, ..sim.attacks()[0] }.medal()
    };
    let beaten = [(499, 0), (500, 0), (999, 0), (1_000, 1), (1_000, 0)];
    let medals = beaten.map(|(score, hits)| medal(AttackOutcome::Beaten, score, hits));
    assert_eq!(medals, [Medal::Bronze, Medal::Silver, Medal::Silver, Medal::Silver, Medal::Gold]);
    assert_eq!(AttackResult { best_chain: 49, hits: 0, targets, ..sim.attacks()[0] }.medal(), Medal::Silver);
    assert_eq!(medal(AttackOutcome::TimedOut, 5_000, 0), Medal::None);
}

#[test]
fn a_boss_that_outlasts_its_timer_swims_off_and_pays_nothing() {
    let mut sim = column_attack!(5, 20.0, finale: false);
    let events = hold(&mut sim, STILL, 3_100);
    let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
    assert!(
        has(|it| *it == Event::TimerWarning { seconds_left: 1 }) && has(|it| matches!(it, Event::BossEscaped { .. }))
    );
    assert!(!has(|it| matches!(it, Event::BossDefeated { .. } | Event::AttackBeaten { .. })));
    let AttackResult { outcome, ticks, .. } = sim.attacks()[0];
    assert_eq!((outcome, ticks, sim.tally().score), (AttackOutcome::TimedOut, 45 * 60, 0));
    assert!(sim.boss_escaped() && live(&sim, PoolKey::Enemy) == 0);
}

#[test]
fn beating_an_attack_turns_every_bullet_and_draws_the_bubbles_in() {
    let sim = trials::play(&first_attack(), BotKind::Expert);
    assert_eq!((sim.attacks()[0].outcome, live(&sim, PoolKey::Bullet)), (AttackOutcome::Beaten, 0));
    sim.each_bubble(|_, bubble| assert_ne!(bubble.source, Source::Cancel));
}

#[test]
fn a_continue_starts_the_reached_stage_with_no_score() {
    let options = trials::options(Start::Story(Place::Kelp), Difficulty::Easy, 1);
    let mut run = Run::unrecorded(RunOptions { bot: Some(BotKind::Expert), invincible: true, ..options });
    while run.sim().water().place == Place::Kelp {
        run.tick(STILL);
    }
    let again = run.continued();
    assert_eq!((again.options().start, again.sim().tally().score), (Start::Story(Place::Trench), 0));
}

#[test]
fn a_practised_stage_ends_with_its_boss() {
    let options =
        RunOptions { invincible: true, ..trials::options(Start::Stage(Place::Shallows), Difficulty::Easy, 1) };
    let sim = trials::play(&options, BotKind::Novice);
    assert_eq!((sim.outcome(), sim.water().place), (Outcome::Won, Place::Shallows));
}
