//! Pools files: the shipped one, and those that `--pools` names.

use std::fmt::Write;
use std::path::Path;

use toml_edit::Item;

use super::problem::{Problem, describe};
use super::table_reader::TableReader;
use super::text_file::TextFile;
use super::toml_file::TomlFile;
use super::values::{choice, matches_name, whole_number};
use crate::game::sim::{KeyConfig, PoolConfig, PoolKey};

/// The most that one key may prewarm.
pub const MAX_PREWARM: u32 = 1_000_000;
/// The most that all the keys together may prewarm, so that a small machine can hold them.
const MAX_TOTAL_PREWARM: u64 = 1_500_000;

/// The config in `assets/pools.toml`.
pub fn shipped() -> PoolConfig {
    with_overrides(PoolConfig::default(), "assets/pools.toml", include_bytes!("../../../assets/pools.toml"))
        .expect("the shipped pools file is valid")
}

/// The shipped config, overridden by the values in the file at `path`.
pub fn load(path: &Path) -> Result<PoolConfig, String> {
    let name = path.display().to_string();
    let file = TextFile::read(path).map_err(|cause| format!("can't read the pools file {name}: {cause}"))?;
    apply(shipped(), &name, file.text)
}

/// `config`, overridden by the values in `bytes`. The error has a line for each problem, naming `file`.
pub fn with_overrides(config: PoolConfig, file: &str, bytes: &[u8]) -> Result<PoolConfig, String> {
    apply(config, file, TextFile::decode(bytes).map_err(|cause| format!("{file}: {cause}"))?.text)
}

fn apply(mut config: PoolConfig, file: &str, text: String) -> Result<PoolConfig, String> {
    let toml = TomlFile::parse(&text, &[]).map_err(|cause| format!("{file}, {cause}"))?;
    let (mut root, mut problems) = toml.reader();
    for key in PoolKey::ALL {
        if let Some(table) = root.table(key.name(), &mut problems) {
            read_key(table, &mut config[key], &mut problems);
        }
    }
    let keys = PoolKey::ALL.map(PoolKey::name).join(", ");
    root.report_unknown(|name| format!("unknown key {name}; the keys are {keys}"), &mut problems);
    if !problems.is_empty() {
        return Err(describe(file, problems).join("\n"));
    }
    let total: u64 = PoolKey::ALL.into_iter().map(|key| u64::from(entities_made(config[key]))).sum();
    if total > MAX_TOTAL_PREWARM {
        return Err(format!("{file}: the prewarms add up to {total}, and the limit is {MAX_TOTAL_PREWARM} in all"));
    }
    Ok(config)
}

/// A prewarm is held to both of its key's limits.
fn entities_made(config: KeyConfig) -> u32 {
    let most = config.prewarm.max(config.easy_prewarm.unwrap_or(0));
    [config.max_live, config.max_idle].into_iter().flatten().fold(most, u32::min)
}

fn read_key(mut table: TableReader, config: &mut KeyConfig, problems: &mut Vec<Problem>) {
    let prewarm = |item: &Item| whole_number(item, 0..=MAX_PREWARM);
    let when_full = |item: &Item| choice(item, &[("refuse", false), ("recycle-oldest", true)]);
    let (usual, easy) = (table.value("prewarm", problems, prewarm), table.value("easy_prewarm", problems, prewarm));
    *config = KeyConfig {
        prewarm: usual.unwrap_or(config.prewarm),
        easy_prewarm: easy.or(config.easy_prewarm.filter(|_| usual.is_none())),
        max_live: table.value("max_live", problems, limit).unwrap_or(config.max_live),
        recycle_oldest: table.value("when_full", problems, when_full).unwrap_or(config.recycle_oldest),
        max_idle: table.value("max_idle", problems, limit).unwrap_or(config.max_idle),
    };
    table.report_unknown(
        |name| format!("unknown field {name}; the fields are prewarm, easy_prewarm, max_live, when_full, max_idle"),
        problems,
    );
}

fn limit(item: &Item) -> Result<Option<u32>, String> {
    if item.as_str().is_some_and(|word| matches_name(word, "unlimited")) {
        return Ok(None);
    }
    whole_number(item, 0..=u32::MAX).map(Some).map_err(|number| format!("\"unlimited\" or {number}"))
}

/// A pools file that sets the config's prewarm sizes and nothing else.
pub fn prewarms_as_toml(config: &PoolConfig) -> String {
    let mut text = String::new();
    for key in PoolKey::ALL {
        let gap = if text.is_empty() { "" } else { "\n" };
        let _ = writeln!(text, "{gap}[{}]\nprewarm = {}", key.name(), config[key].prewarm.min(MAX_PREWARM));
    }
    text
}
