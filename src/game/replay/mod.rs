//! Replays: a run as a file or a code, and what playing it again shows. `docs/replays.md` describes the format.

mod code;
mod file;
mod inputs;
mod proof;
mod recording;
mod trace;

pub use code::{MAX_LINK_CHARS, encode as code_of};
pub use file::{EXTENSION, Label, MAX_TICKS, Refusal};
pub use proof::Proof;
pub use recording::{Handling, Recording};
pub use trace::Trace;
