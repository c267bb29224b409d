//! Sound output through miniaudio. A device thread does everything that can block: it opens the device, stops it while
//! there is nothing to play, and looks for another when it goes away.

use crate::game::audio::Command;
use crate::game::audio::score::Score;
use crate::game::audio::synth::{Mixer, SAMPLE_RATE};
use crate::game::platform::report;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

pub const IS_BUILT: bool = true;

/// 8 ms. A device holds three such periods, unless its system decides otherwise.
const PERIOD_FRAMES: u32 = 384;
/// 20 ms. PulseAudio takes one period as the whole of its buffer, and crackles if that is short.
const PULSE_PERIOD_FRAMES: u32 = 960;
/// A running device that requests no samples for this long counts as lost.
const STALL_TIMEOUT: Duration = Duration::from_secs(2);
/// How often to look for a device while there is none.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);
/// Left out: JACK, which prints when it has no server, and the null backend, which would hide a missing device.
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
    Backend::PulseAudio,
    Backend::Alsa,
];

pub struct Speaker {
    commands: Sender<Command>,
    // Dropped after `commands`, so the thread wakes to find the channel closed.
    device_thread: Option<DeviceThread>,
}

impl Speaker {
    pub fn open() -> Self {
        let (commands, receiver) = mpsc::channel();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || match Score::embedded() {
            Ok(score) => run_device_thread(&Arc::new(Shared::new(Mixer::new(score), receiver))),
            Err(error) => report(&format!("playing without sound: {error}")),
        });
        let spawned = spawned.inspect_err(|error| report(&format!("playing without sound: {error}")));
        Self { commands, device_thread: spawned.ok().map(|handle| DeviceThread(handle.thread().clone())) }
    }

    /// Never blocks.
    pub fn send(&self, command: Command) {
        if let (Ok(()), Some(DeviceThread(thread))) = (self.commands.send(command), &self.device_thread) {
            thread.unpark();
        }
    }
}

/// Wakes the thread when it is dropped.
struct DeviceThread(Thread);

impl Drop for DeviceThread {
    fn drop(&mut self) {
        self.0.unpark();
    }
}

/// What the device thread and the audio callback share. The thread takes the lock only while no device runs.
struct Shared {
    mixer_and_commands: Mutex<(Mixer, Receiver<Command>)>,
    periods: AtomicU64,
    idle: AtomicBool,
    closed: AtomicBool,
}

impl Shared {
    fn new(mixer: Mixer, commands: Receiver<Command>) -> Self {
        Self {
            mixer_and_commands: Mutex::new((mixer, commands)),
            periods: 0.into(),
            idle: true.into(),
            closed: false.into(),
        }
    }

    /// Applies the queued commands that are `wanted`, drops the rest, and fills `output`.
    fn render(&self, output: &mut [f32], wanted: fn(&Command) -> bool) {
        let (mixer, commands) = &mut *self.mixer_and_commands.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            match commands.try_recv() {
                Ok(command) if wanted(&command) => mixer.apply(command),
                Ok(_) => {}
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return self.closed.store(true, Relaxed),
            }
        }
        mixer.render(output);
        self.idle.store(mixer.is_idle(), Relaxed);
    }

    /// Drops the effects that were queued while there was no device: they would all play at once, and late.
    fn skip_effects(&self) {
        self.render(&mut [], |command| matches!(command, Command::Mix(_)));
    }

    /// Sleeps until there is something to play, or the speaker is dropped.
    fn wait_for_sound(&self) {
        loop {
            self.render(&mut [], |_| true);
            if !self.idle.load(Relaxed) || self.closed.load(Relaxed) {
                return;
            }
            thread::park();
        }
    }
}

fn run_device_thread(shared: &Arc<Shared>) {
    #[cfg(target_os = "linux")]
    super::alsa::silence_messages();
    let mut reported = false;
    // A game that starts muted never touches a device.
    shared.wait_for_sound();
    while !shared.closed.load(Relaxed) {
        let cause = match open_device(shared) {
            Some(mut device) => {
                let played = play_on(&mut device, shared);
                close_in_background(device);
                played.map_err(|DeviceLost| "the sound device went away")
            }
            None => Err("no sound device was found"),
        };
        let Err(cause) = cause else { return };
        if !std::mem::replace(&mut reported, true) {
            report(&format!("playing without sound: {cause}"));
        }
        let failed = Instant::now();
        while failed.elapsed() < RETRY_INTERVAL && !shared.closed.load(Relaxed) {
            thread::park_timeout(RETRY_INTERVAL.saturating_sub(failed.elapsed()));
            shared.skip_effects();
        }
    }
}

/// A sound server may answer and yet have no output, so a backend counts only once a device has opened on it.
fn open_device(shared: &Arc<Shared>) -> Option<Device<f32>> {
    BACKENDS.into_iter().find_map(|backend| {
        let context = ContextBuilder::new().preferred_backends([backend]).build().ok()?;
        let shared = Arc::clone(shared);
        DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Custom(SAMPLE_RATE))
            .period_size_frames(if backend == Backend::PulseAudio { PULSE_PERIOD_FRAMES } else { PERIOD_FRAMES })
            // In maudio 0.1.15 `true` turns the fixed size off, and with it a period's delay. Either suits the mixer.
            .fixed_callback_size(true)
            .with_callback(move |_, output| {
                shared.render(output, |_| true);
                shared.periods.fetch_add(1, Relaxed);
            })
            .ok()
    })
}

/// Closing a running device whose PulseAudio server has died never returns, unless it is stopped first. Other drivers
/// may hang too, so this happens on a thread that nobody waits for.
fn close_in_background(mut device: Device<f32>) {
    _ = thread::Builder::new().spawn(move || device.device_stop());
}

struct DeviceLost;

/// Returns when the speaker is dropped or the device has gone.
fn play_on(device: &mut Device<f32>, shared: &Shared) -> Result<(), DeviceLost> {
    shared.skip_effects();
    while !shared.closed.load(Relaxed) {
        device.device_start().map_err(|_| DeviceLost)?;
        let (mut periods, mut checked) = (shared.periods.load(Relaxed), Instant::now());
        while !shared.idle.load(Relaxed) && !shared.closed.load(Relaxed) {
            thread::park_timeout(STALL_TIMEOUT / 4);
            if checked.elapsed() >= STALL_TIMEOUT {
                if shared.periods.load(Relaxed) == periods {
                    return Err(DeviceLost);
                }
                (periods, checked) = (shared.periods.load(Relaxed), Instant::now());
            }
        }
        device.device_stop().map_err(|_| DeviceLost)?;
        shared.wait_for_sound();
    }
    Ok(())
}
