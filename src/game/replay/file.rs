//! The replay file: two lines of JSON and then the inputs, in gzip. It comes from a stranger, so nothing in it is trusted.

use std::fmt;
use std::io::{ErrorKind, Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::inputs;
use super::recording::{Handling, Recording};
use crate::game::bot::BotKind;
use crate::game::content::{CLAWS, Start};
use crate::game::locale::tr;
use crate::game::platform::{Date, MAX_FILE_BYTES};
use crate::game::run::RunOptions;
use crate::game::sim::{Difficulty, MAX_SHOT_LEVEL, PoolKey, RULES_VERSION, TICKS_PER_SECOND};
use crate::game::store::{REPLAY_FORMAT, pools};

pub const EXTENSION: &str = "tidepool";
/// An hour. Every attack and wave has a time limit, and they add up to less than half of that.
pub const MAX_TICKS: u64 = 60 * 60 * TICKS_PER_SECOND as u64;
/// Both packed and unpacked. An hour in which every tick differs from the last is 864,000.
pub const MAX_BYTES: usize = MAX_FILE_BYTES;
/// How every gzip file begins.
pub const MAGIC: [u8; 3] = [0x1f, 0x8b, 8];
const MAX_LINE_BYTES: usize = 2_000;
const MAX_NAME_CHARS: usize = 40;

/// The first line. Every later format keeps these fields, so that any release can say what a replay is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub format: u32,
    pub rules: u32,
    pub date: String,
    pub start: String,
    pub difficulty: String,
    pub claw: String,
    pub seed: u64,
    pub ticks: u64,
    pub outcome: String,
    pub score: u64,
    pub best_chain: u32,
}

impl Label {
    /// Its texts are shown on screen, printed to terminals and put in file names.
    fn is_plain(&self) -> bool {
        let is_name = |name: &String| {
            (1..=MAX_NAME_CHARS).contains(&name.len())
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-/".contains(&byte))
        };
        [&self.date, &self.start, &self.difficulty, &self.claw, &self.outcome].into_iter().all(is_name)
            && self.date.parse::<Date>().is_ok()
    }
}

/// The second line.
#[derive(Serialize, Deserialize)]
struct Details {
    /// In hex, since many readers of JSON round a number this long.
    checksum: String,
    speed: u8,
    shot_level: Option<u8>,
    bot: Option<String>,
    flags: Vec<String>,
    /// A pool's key, its `max_live`, and whether it recycles. A cap can only lower what a run takes of memory.
    caps: Vec<(String, u32, bool)>,
}

const FLAGS: [&str; 7] = ["one-stage", "snap-learnt", "invincible", "rewound", "time-altered", "continued", "scripted"];

/// Why a replay can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAReplay,
    TooBig,
    TooLong,
    CutShort,
    Damaged,
    NewerFormat(Box<Label>),
    OtherRules(Box<Label>),
}

impl Refusal {
    /// What the replay says that it is, if that could be read.
    pub fn label(&self) -> Option<&Label> {
        match self {
            Self::NewerFormat(label) | Self::OtherRules(label) => Some(label),
            _ => None,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NotAReplay => tr("refused-not-a-replay").into(),
            Self::TooBig => tr("refused-too-big").into(),
            Self::TooLong => tr("refused-too-long").into(),
            Self::CutShort => tr("refused-cut-short").into(),
            Self::Damaged => tr("refused-damaged").into(),
            Self::NewerFormat(label) => tr!("refused-newer-format", format = label.format),
            Self::OtherRules(label) => tr!("refused-other-rules", theirs = label.rules, ours = RULES_VERSION),
        })
    }
}

pub fn encode(Recording { label, options, handling, checksum, inputs }: &Recording) -> Vec<u8> {
    let Handling { speed, rewound, time_altered, continued, scripted } = *handling;
    let one_stage = matches!(options.start, Start::Stage(_));
    let flags = [one_stage, options.snap_learnt, options.invincible, rewound, time_altered, continued, scripted];
    let cap = |key: PoolKey| {
        let config = options.pools[key];
        config.max_live.filter(|_| !key.is_decoration()).map(|cap| (key.name().into(), cap, config.recycle_oldest))
    };
    let details = Details {
        checksum: format!("{checksum:016x}"),
        speed,
        shot_level: options.shot_level,
        bot: options.bot.map(|bot| bot.name().into()),
        flags: FLAGS.into_iter().zip(flags).filter(|&(_, is_set)| is_set).map(|(name, _)| name.into()).collect(),
        caps: PoolKey::ALL.into_iter().filter_map(cap).collect(),
    };
    let write = || {
        let mut file = GzEncoder::new(Vec::new(), Compression::default());
        writeln!(file, "{}\n{}", serde_json::to_string(label)?, serde_json::to_string(&details)?)?;
        file.write_all(&inputs::pack(inputs))?;
        file.finish()
    };
    write().expect("memory can be written")
}

/// Whatever follows the end of the gzip stream is ignored.
pub fn decode(file: &[u8]) -> Result<Recording, Refusal> {
    let mut contents = Vec::new();
    GzDecoder::new(file).take(MAX_BYTES as u64 + 1).read_to_end(&mut contents).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => Refusal::CutShort,
        _ => Refusal::Damaged,
    })?;
    if contents.len() > MAX_BYTES {
        return Err(Refusal::TooBig);
    }
    let (label, rest) = json_line::<Label>(&contents).ok_or(Refusal::NotAReplay)?;
    match label {
        _ if !label.is_plain() || label.format == 0 => return Err(Refusal::Damaged),
        _ if label.format > REPLAY_FORMAT => return Err(Refusal::NewerFormat(label.into())),
        _ if label.rules != RULES_VERSION => return Err(Refusal::OtherRules(label.into())),
        _ if label.ticks > MAX_TICKS => return Err(Refusal::TooLong),
        _ => {}
    }
    recording(label, rest).ok_or(Refusal::Damaged)
}

fn json_line<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<(T, &'a [u8])> {
    let end = bytes.iter().take(MAX_LINE_BYTES).position(|&byte| byte == b'\n')?;
    Some((serde_json::from_slice(&bytes[..end]).ok()?, &bytes[end + 1..]))
}

fn recording(label: Label, rest: &[u8]) -> Option<Recording> {
    let (Details { checksum, speed, shot_level, bot, flags, caps }, packed) = json_line(rest)?;
    let [one_stage, snap_learnt, invincible, rewound, time_altered, continued, scripted] =
        FLAGS.map(|name| flags.iter().any(|flag| flag == name));
    let start = match label.start.parse().ok()? {
        // It has no end, and its dials are no part of its inputs.
        Start::Aquarium => return None,
        Start::Story(place) if one_stage => Start::Stage(place),
        start => start,
    };
    let mut pools = pools::shipped();
    for (name, cap, recycles) in caps {
        let key = PoolKey::from_name(&name).filter(|key| !key.is_decoration())?;
        (pools[key].max_live, pools[key].recycle_oldest) = (Some(cap), recycles);
    }
    let options = RunOptions {
        seed: label.seed,
        difficulty: Difficulty::from_name(&label.difficulty)?,
        claw: CLAWS.into_iter().find(|claw| claw.name == label.claw)?,
        start,
        bot: bot.map_or(Some(None), |name| BotKind::from_name(&name).map(Some))?,
        invincible,
        shot_level,
        snap_learnt,
        pools,
    };
    let (checksum, inputs) = (u64::from_str_radix(&checksum, 16).ok()?, inputs::unpack(packed, label.ticks)?.into());
    let handling = Handling { speed, rewound, time_altered, continued, scripted };
    let is_in_range = (1..=100).contains(&speed) && shot_level.is_none_or(|it| (1..=MAX_SHOT_LEVEL).contains(&it));
    is_in_range.then_some(Recording { label, options, handling, checksum, inputs })
}
