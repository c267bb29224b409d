//! The long balance sweeps. Prints the tables of docs/balance.md, and fails if a target is missed.
//!
//! `./build.sh balance [runs] [attacks] [spots] [styles] [pools] [riptide]`; with no name, all of them.

mod attacks;
mod endurance;
mod runs;
mod targets;
mod trials;

use std::process::ExitCode;
use targets::Targets;

type Sweep = fn(&mut Targets);

const SWEEPS: [(&str, Sweep); 6] = [
    ("runs", runs::outcomes),
    ("attacks", attacks::fairness),
    ("spots", attacks::safe_spots),
    ("styles", runs::styles),
    ("pools", endurance::pools),
    ("riptide", endurance::riptide),
];

fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names = SWEEPS.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("balance: no sweep is named {unknown:?}; there are {}", names.join(", "));
        return ExitCode::from(2);
    }
    let mut targets = Targets::default();
    for (name, sweep) in SWEEPS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n## {name}\n");
            sweep(&mut targets);
        }
    }
    targets.verdict()
}
