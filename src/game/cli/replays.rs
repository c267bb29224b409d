//! The commands that read a replay.

use std::ffi::OsStr;
use std::path::Path;

use super::output::Failure;
use super::simulate::summary;
use crate::game::app::Opening;
use crate::game::platform;
use crate::game::replay::{Label, Proof, Recording, Refusal};

/// An argument that is this long is not quoted in a message.
const MAX_QUOTED_CHARS: usize = 200;

/// The bytes of the file with this name or, if there is none and it holds a code, of the argument itself.
fn load(source: &OsStr) -> Result<(String, Vec<u8>), Failure> {
    let (path, text) = (Path::new(source), source.as_encoded_bytes());
    if !path.exists() && Recording::read(text) != Err(Refusal::NotAReplay) {
        return Ok(("the link or code".into(), text.to_vec()));
    }
    let name = String::from_iter(path.display().to_string().chars().take(MAX_QUOTED_CHARS));
    let bytes = platform::read_file(path).map_err(|error| Failure::Usage(format!("can't read {name}: {error}")))?;
    Ok((name, bytes))
}

fn refused(name: &str, refusal: &Refusal) -> Failure {
    let recorded = refusal.label().map(|Label { start, difficulty, seed, claw, date, score, .. }| {
        format!("\nIt records {start} on {difficulty}, seed {seed}, {claw} claw, played on {date}: {score} points")
    });
    Failure::Usage(format!("can't play {name}: {refusal}{}", recorded.unwrap_or_default()))
}

/// A replay from another release opens too, to show what it is.
pub fn opening(source: &OsStr, race: bool) -> Result<Opening, Failure> {
    let (name, file) = load(source)?;
    match Recording::read(&file) {
        Err(refusal) if refusal.label().is_none() => Err(refused(&name, &refusal)),
        _ => Ok(Opening::Replay { file, race }),
    }
}

pub fn verify(source: &OsStr, json: bool) -> Result<String, Failure> {
    let (name, file) = load(source)?;
    let proof = Proof::of(Recording::read(&file).map_err(|refusal| refused(&name, &refusal))?);
    let Recording { label, options, handling, checksum, .. } = proof.recording();
    if !proof.holds() {
        let sim = proof.sim();
        let result = |score, chain, outcome: &str, ticks, checksum: u64| {
            format!("score {score}, best chain {chain}, {outcome} after {ticks} ticks, checksum {checksum:016x}")
        };
        return Err(Failure::Usage(format!(
            "{name} has been altered\nit claims:       {}\nits inputs make: {}",
            result(label.score, label.best_chain, &label.outcome, label.ticks, *checksum),
            result(proof.score(), sim.tally().best_chain, sim.outcome().name(), sim.ticks(), sim.checksum()),
        )));
    }
    summary(options, *handling, proof.sim(), json)
}
