//! The long balance sweeps. Prints their tables, and fails if a target is missed.
//!
//! `./build.sh balance [SWEEP...] [STAGE/ATTACK...] [--quick] [--seeds-after=N]`. With no sweep or attack named, it takes them all.

mod attacks;
mod endurance;
mod medals;
mod pace;
mod runs;
mod search;
mod sweep;
mod trials;

use std::process::ExitCode;

use sweep::Sweep;
use tidepool::game::content::Start;

type Run = fn(&mut Sweep);

const SWEEPS: [(&str, Run); 12] = [
    ("runs", runs::outcomes),
    ("styles", runs::styles),
    ("pace", pace::story),
    ("opening", pace::opening),
    ("finale", pace::finale),
    ("search", attacks::best_routes),
    ("attacks", attacks::each_attack),
    ("spots", attacks::safe_spots),
    ("medals", medals::gold_targets),
    ("pools", endurance::pools),
    ("riptide", endurance::riptide),
    ("days", endurance::days),
];

fn main() -> ExitCode {
    let (mut sweep, mut asked) = (Sweep::default(), Vec::new());
    let names = SWEEPS.map(|(name, _)| name);
    for word in std::env::args().skip(1) {
        let seeds_after = word.strip_prefix("--seeds-after=").and_then(|number| number.parse::<u32>().ok());
        match word.parse() {
            Ok(attack @ Start::Attack(_)) => sweep.only.push(attack),
            _ if word == "--quick" => sweep.quick = true,
            _ if seeds_after.is_some() => sweep.seeds_after = seeds_after.map_or(0, u64::from),
            _ if names.contains(&word.as_str()) => asked.push(word),
            _ => {
                eprintln!("balance: {word:?} is not an attack, an option, or one of the sweeps: {}", names.join(", "));
                return ExitCode::from(2);
            }
        }
    }
    for (name, run) in SWEEPS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n## {name}\n");
            run(&mut sweep);
        }
    }
    sweep.verdict()
}
