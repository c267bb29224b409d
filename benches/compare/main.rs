//! Every benchmark, each against its baseline: `cargo bench --bench compare -- [PART OF A ROW'S NAME]...`
//!
//! Prints Markdown tables, and writes the times to `target/bench.json`. To add rows, write a module with a
//! `rows(&mut Table)` and call it from `main`.

mod bullets;
mod coroutines;
mod costs;
mod delays;
#[cfg(feature = "game")]
mod draw;
mod executors;
#[cfg(feature = "game")]
mod frames;
#[cfg(feature = "overlay")]
mod overlay;
mod rng;
mod scopes;
#[cfg(feature = "game")]
mod sim;
mod sizes;
mod table;
#[cfg(feature = "overlay")]
mod window;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use table::Table;

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let mut table = Table::new(env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect());
    bullets::rows(&mut table);
    coroutines::rows(&mut table, sizes::STANDARD);
    executors::rows(&mut table);
    delays::rows(&mut table);
    scopes::rows(&mut table);
    costs::rows(&mut table);
    #[cfg(feature = "game")]
    sim::rows(&mut table);
    #[cfg(feature = "game")]
    draw::rows(&mut table);
    #[cfg(feature = "game")]
    frames::rows(&mut table);
    #[cfg(feature = "overlay")]
    overlay::rows(&mut table);
    for size in sizes::OTHERS {
        coroutines::rows(&mut table, size);
    }
    if table.is_empty() {
        eprintln!("no row has such a name");
        return ExitCode::from(2);
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    let path = folder.join("bench.json");
    if let Err(error) = fs::create_dir_all(folder).and_then(|()| fs::write(&path, table.json())) {
        eprintln!("can't write {}: {error}", path.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
