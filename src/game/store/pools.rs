//! Pools files: the shipped one, and those that `--pools` names.

use std::fmt::Write;
use std::path::Path;

use toml_edit::Item;

use super::encoding::Encoding;
use super::section::{Problem, Section, describe, is_name};
use super::sheet::{Author, Sheet};
use super::values::{choice, whole};
use crate::game::platform::read_file;
use crate::game::sim::{KeyPlan, PoolKey, PoolPlan};

/// The most that one key may prewarm.
pub const MAX_PREWARM: u32 = 1_000_000;

/// The plan in `assets/pools.toml`.
pub fn shipped() -> PoolPlan {
    overridden(PoolPlan::default(), "assets/pools.toml", include_bytes!("../../../assets/pools.toml"))
        .expect("the shipped pools file is valid")
}

/// The shipped plan, with the values that this file names.
pub fn load(path: &Path) -> Result<PoolPlan, String> {
    let name = path.display().to_string();
    let bytes = read_file(path).map_err(|error| format!("can't read the pools file {name}: {error}"))?;
    overridden(shipped(), &name, &bytes)
}

/// `plan`, with the values in `bytes`. The error has a line for each problem, naming `file`.
pub fn overridden(mut plan: PoolPlan, file: &str, bytes: &[u8]) -> Result<PoolPlan, String> {
    let (text, encoding) = Encoding::decode(bytes).map_err(|cause| format!("{file}: {cause}"))?;
    let sheet = Sheet::parse(text, encoding, Author::Person).map_err(|cause| format!("{file}, {cause}"))?;
    let (mut top, mut problems) = sheet.top();
    for key in PoolKey::ALL {
        if let Some(table) = top.table(key.name(), &mut problems) {
            read_key(table, &mut plan[key], &mut problems);
        }
    }
    let keys = PoolKey::ALL.map(PoolKey::name).join(", ");
    top.unknown("key", &format!("the keys are {keys}"), &mut problems);
    if problems.is_empty() { Ok(plan) } else { Err(describe(file, problems).join("\n")) }
}

fn read_key(mut table: Section, plan: &mut KeyPlan, problems: &mut Vec<Problem>) {
    let prewarm = |item: &Item| whole(item, 0..=MAX_PREWARM);
    let recycles = |item: &Item| choice(item, &[("refuse", false), ("recycle-oldest", true)]);
    *plan = KeyPlan {
        prewarm: table.value("prewarm", problems, prewarm).unwrap_or(plan.prewarm),
        max_live: table.value("max_live", problems, limit).unwrap_or(plan.max_live),
        recycle_oldest: table.value("when_full", problems, recycles).unwrap_or(plan.recycle_oldest),
        max_idle: table.value("max_idle", problems, limit).unwrap_or(plan.max_idle),
    };
    table.unknown("field", "the fields are prewarm, max_live, when_full, max_idle", problems);
}

fn limit(item: &Item) -> Result<Option<u32>, String> {
    if item.as_str().is_some_and(|word| is_name(word, "unlimited")) {
        return Ok(None);
    }
    whole(item, 0..=u32::MAX).map(Some).map_err(|number| format!("\"unlimited\" or {number}"))
}

/// A pools file that sets the plan's prewarm sizes and nothing else.
pub fn prewarms_as_toml(plan: &PoolPlan) -> String {
    let mut text = String::new();
    for key in PoolKey::ALL {
        let gap = if text.is_empty() { "" } else { "\n" };
        let _ = writeln!(text, "{gap}[{}]\nprewarm = {}", key.name(), plan[key].prewarm.min(MAX_PREWARM));
    }
    text
}
