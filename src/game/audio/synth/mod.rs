//! The synthesiser. It works in short blocks, and allocates nothing once it is built.

mod block;
mod effect_player;
mod fader;
mod limiter;
mod mixer;
mod noise;
mod processors;
mod tune_player;
mod voice;
mod voice_bank;

pub use block::SAMPLE_RATE;
pub use limiter::CEILING;
pub use mixer::Mixer;
