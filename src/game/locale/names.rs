//! What the things of the simulation are called. Each has a message whose id holds its own name.

use super::tr;
use crate::game::content::Start;
use crate::game::earnings::Aid;
use crate::game::sim::{AttackResult, Claw, Difficulty, GOLD_CHAIN, Medal, MedalTargets, Place, Species, Twist};

pub fn place_id(place: Place) -> String {
    format!("place-{}", place.name())
}

/// `name` is the attack's within its stage.
pub fn attack_id(name: &str) -> String {
    format!("attack-{name}")
}

pub fn boss_id(species: Species) -> String {
    format!("boss-{}", species.name().replace(' ', "-"))
}

pub fn claw_id(claw: &Claw) -> String {
    format!("claw-{}", claw.name)
}

pub fn twist_id(twist: &Twist) -> String {
    format!("twist-{}", twist.name)
}

pub fn start_id(start: Start) -> String {
    match start.attack_name() {
        Some(name) => attack_id(name),
        None if start == Start::Riptide => "riptide".to_owned(),
        None => place_id(start.place()),
    }
}

pub fn difficulty_id(difficulty: Difficulty) -> &'static str {
    difficulty.pick("easy", "normal", "hard")
}

pub fn place(place: Place) -> &'static str {
    tr(&place_id(place))
}

pub fn attack(name: &str) -> &'static str {
    tr(&attack_id(name))
}

pub fn boss(species: Species) -> &'static str {
    tr(&boss_id(species))
}

/// Its own name, without its kind.
pub fn boss_briefly(species: Species) -> &'static str {
    tr(&format!("{}.name", boss_id(species)))
}

pub fn claw(claw: &Claw) -> &'static str {
    tr(&claw_id(claw))
}

pub fn start(start: Start) -> &'static str {
    tr(&start_id(start))
}

/// As [`start`], but the whole story goes by its own name.
pub fn run(from: Start) -> &'static str {
    if from == Start::default() { tr("descent") } else { start(from) }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    tr(difficulty_id(difficulty))
}

/// As it is written in the middle of a sentence.
pub fn difficulty_in_a_sentence(difficulty: Difficulty) -> String {
    tr!("difficulty-in-a-sentence", difficulty = difficulty.name())
}

pub fn medal(medal: Medal) -> &'static str {
    tr(match medal {
        Medal::None => "no-medal",
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
    })
}

/// Why something doesn't count, as the end of a sentence.
pub fn aid(aid: Aid) -> &'static str {
    match aid {
        Aid::Bot => tr("aid-bot"),
        Aid::InputsFile => tr("aid-inputs-file"),
        Aid::Invincible => tr("aid-invincible"),
        Aid::LaterStart => tr("aid-later-start"),
        Aid::Continued => tr("aid-continued"),
        Aid::TimeAltered => tr("aid-time"),
        Aid::Pools => tr("aid-pools"),
        Aid::Rewound => tr("aid-rewound"),
        Aid::Slowed => tr("aid-slowed"),
        Aid::ShotLevel => tr("aid-shot-level"),
        Aid::Riptide => tr("aid-riptide"),
    }
}

/// What the medal after `held` takes, or `None` after gold.
pub fn next_target(held: Medal, targets: MedalTargets) -> Option<String> {
    match held {
        Medal::None => Some(tr("bronze-target").into()),
        Medal::Bronze => Some(tr!("silver-target", score = targets.silver)),
        Medal::Silver => Some(tr!("gold-target", score = targets.gold, chain = GOLD_CHAIN)),
        Medal::Gold => None,
    }
}

/// As [`next_target`], but where one thing alone kept `result` from gold, it names just that.
pub fn what_was_missing(result: &AttackResult) -> Option<String> {
    let has_golds_score = result.medal() == Medal::Silver && result.score >= result.targets.gold;
    match (result.hits == 0, result.best_chain >= GOLD_CHAIN) {
        (true, false) if has_golds_score => Some(tr!("gold-needs-chain", chain = GOLD_CHAIN, made = result.best_chain)),
        (false, true) if has_golds_score => Some(tr("gold-needs-no-hit").into()),
        _ => next_target(result.medal(), result.targets),
    }
}
