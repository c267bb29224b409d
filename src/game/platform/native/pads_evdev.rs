//! Gamepads on Linux, read from `/dev/input`.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use evdev::{Device, KeyCode};

use super::evdev_controls::Controls;
use crate::game::input::PadState;
use crate::game::platform::merge_pads::merge_pads;

const SCAN_PERIOD: Duration = Duration::from_secs(1);

/// Every gamepad that is plugged in, as one.
pub struct Pads {
    pads: Vec<(Device, Controls)>,
    new_devices: Receiver<Device>,
    /// Dropping this ends the scanning thread.
    _scanning: Sender<()>,
}

impl Pads {
    pub fn open() -> Self {
        let (found, new_devices) = mpsc::channel();
        let (scanning, stop) = mpsc::channel();
        // Opening and closing an input device can take longer than a frame.
        // Should the thread not start, the game goes on without pads.
        let _ = std::thread::Builder::new().name("gamepads".to_owned()).spawn(move || {
            let mut seen = HashSet::new();
            loop {
                scan(&mut seen, &found);
                if stop.recv_timeout(SCAN_PERIOD) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { pads: Vec::new(), new_devices, _scanning: scanning }
    }

    /// `None` with no pad, and once when any is unplugged.
    pub fn poll(&mut self) -> Option<PadState> {
        let new_devices = self.new_devices.try_iter();
        self.pads.extend(new_devices.map(|device| {
            let controls = Controls::of(&device);
            (device, controls)
        }));
        let before = self.pads.len();
        self.pads.retain_mut(|(device, controls)| match device.fetch_events() {
            Ok(events) => {
                events.for_each(|event| controls.apply(event));
                true
            }
            Err(error) => matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        });
        if self.pads.len() < before {
            return None;
        }
        merge_pads(self.pads.iter_mut().map(|(_, controls)| controls.take_state()))
    }
}

/// Opens the devices that are new since the last scan, and sends on those that are pads.
fn scan(seen: &mut HashSet<(PathBuf, u64)>, found: &Sender<Device>) {
    let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
    // A pad plugged in again gets its old path, but a new inode.
    let present: HashSet<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("event"))
        .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.ino())))
        .collect();
    seen.retain(|node| present.contains(node));
    for node in present {
        if seen.contains(&node) {
            continue;
        }
        // A failure is retried at the next scan: read permission is granted a moment after the device appears.
        let Ok(device) = Device::open(&node.0) else { continue };
        seen.insert(node);
        let is_pad = device
            .supported_keys()
            .is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER));
        if is_pad && device.set_nonblocking(true).is_ok() {
            let _ = found.send(device);
        }
    }
}
