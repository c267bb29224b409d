//! Turns the page's query into the command line that means the same.

use std::ffi::OsString;

const RUN_VALUES: [&str; 4] = ["seed", "difficulty", "start", "bot"];

/// Names that aren't ours are passed over, since hosts and link trackers add their own.
pub fn to_arguments(pairs: &[(String, String)]) -> Vec<OsString> {
    let switch = |wanted: &str| {
        let last = pairs.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(wanted));
        last.is_some_and(|(_, value)| !["0", "false", "no", "off"].contains(&value.to_lowercase().as_str()))
    };
    let simulate = switch("simulate");
    let extra = if simulate { "ticks" } else { "overlay" };

    let mut flags = Vec::new();
    for (name, value) in pairs {
        let name = name.to_lowercase();
        if RUN_VALUES.contains(&name.as_str()) || name == extra {
            // One word, so that no value can pass for a flag.
            flags.push(format!("--{name}={value}"));
        }
    }
    flags.extend(switch("invincible").then(|| "--invincible".to_owned()));

    let command: &[&str] = match (simulate, flags.is_empty()) {
        (true, _) => &["tidepool", "simulate", "--json"],
        (false, false) => &["tidepool", "play"],
        (false, true) => &["tidepool"],
    };
    command.iter().map(OsString::from).chain(flags.into_iter().map(OsString::from)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn queries_mean_these_command_lines() {
        for (query, line) in [
            ("", "tidepool"),
            ("utm_source=mail&v=17", "tidepool"),
            ("pools=mine.toml&data-dir=x&help&ticks=5", "tidepool"),
            ("seed=7&start=kelp", "tidepool play --seed=7 --start=kelp"),
            ("invincible&Overlay=full", "tidepool play --overlay=full --invincible"),
            ("invincible=false&bot=idle", "tidepool play --bot=idle"),
            ("start=--help", "tidepool play --start=--help"),
            ("simulate&ticks=60&overlay=full", "tidepool simulate --json --ticks=60"),
        ] {
            let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
            let pairs: Vec<_> = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
            assert_eq!(to_arguments(&pairs).join(" ".as_ref()), line);
        }
    }
}
