//! Rows that need a window. A process can open only one, so each group of them runs in a child.

use std::process::{self, Command, Stdio};
use std::{env, fmt};

use crate::table::{Table, Target};

/// In the child, the name of its group.
const CHILD: &str = "TIDEPOOL_BENCH_WINDOW";

/// Records those of `rows` that are wanted. `measure` runs in the child: it is given their names, opens the window and
/// calls [`report`] for each.
pub fn rows(table: &mut Table, group: &str, rows: &[(&str, Option<Target>)], measure: impl FnOnce(Vec<String>)) {
    let wanted = Vec::from_iter(rows.iter().filter(|(name, _)| table.wants(name)));
    if wanted.is_empty() {
        return;
    }
    if env::var(CHILD).is_ok_and(|child| child == group) {
        measure(wanted.iter().map(|row| row.0.to_owned()).collect());
        process::exit(0);
    }
    let mut child = Command::new(env::current_exe().expect("the benchmark knows its own path"));
    child.args(wanted.iter().map(|(name, _)| format!("{name}$"))).env(CHILD, group).stderr(Stdio::inherit());
    let printed = child.output().expect("it can run itself").stdout;
    let printed = String::from_utf8_lossy(&printed);
    for &(name, target) in wanted {
        let figures = printed.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.split_once(' '));
        let (ours, baseline) = figures.expect("these rows need a display: `./build.sh bench` provides one");
        table.record(name, target, ours.parse().expect("a time"), baseline.parse().expect("a time"));
    }
}

/// Hands a row's times, in nanoseconds, to the parent.
pub fn report(name: impl fmt::Display, ours: f64, baseline: f64) {
    println!("{name} {ours} {baseline}");
}
