//! Tests the real sound output, in a child process that can reach no device but the one that the test gives it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use tidepool::game::audio::{MenuSound, Theme};

const CHILD_FLAG: &str = "TIDEPOOL_TEST_PLAYER";
const NO_DEVICE_TEST: &str = "device::with_no_device_it_prints_one_line_and_runs_on";

/// A child process that ends with its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// This test program run as a child process, which plays sound as told by one command a line on its standard input.
struct SoundProcess(Process);

impl SoundProcess {
    fn start(folder: &Path) -> Self {
        std::fs::write(folder.join("alsa.conf"), "").unwrap();
        let mut command = isolated(std::env::current_exe().unwrap(), folder);
        command.args([NO_DEVICE_TEST, "--exact", "--nocapture"]).env(CHILD_FLAG, "1");
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        Self(Process(command.spawn().unwrap()))
    }

    fn run_commands() {
        let mut audio = tidepool::game::platform::sound::open();
        for command in std::io::stdin().lines() {
            match command.unwrap().as_str() {
                "click" => audio.menu(MenuSound::Denied),
                "music" => audio.set_theme(Theme::Boss),
                "suspend" => audio.set_suspended(true),
                "resume" => audio.set_suspended(false),
                other => panic!("unknown command {other}"),
            }
            audio.update(0.0);
        }
    }

    fn send(&mut self, command: &str) {
        self.0.0.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).unwrap();
    }

    /// The fraction of a core that it uses over the next two seconds.
    fn load(&self) -> f64 {
        let nanoseconds = || -> f64 {
            let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.0.id())).unwrap();
            let stats =
                threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
            stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
        };
        let before = nanoseconds();
        sleep(Duration::from_secs(2));
        (nanoseconds() - before) / 2e9
    }

    /// Ends it, and returns what it printed.
    fn finish(mut self) -> String {
        drop(self.0.0.stdin.take());
        let printed = std::io::read_to_string(self.0.0.stderr.take().unwrap()).unwrap();
        assert!(self.0.0.wait().unwrap().success(), "{printed}");
        printed
    }
}

fn isolated(program: impl AsRef<std::ffi::OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    for name in ["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"] {
        command.env(name, folder);
    }
    command.env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
    command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display()));
    command
}

#[test]
fn with_no_device_it_prints_one_line_and_runs_on() {
    if std::env::var_os(CHILD_FLAG).is_some() {
        return SoundProcess::run_commands();
    }
    let folder = tempfile::tempdir().unwrap();
    let mut child = SoundProcess::start(folder.path());
    child.send("music");
    let mut line = String::new();
    // Byte by byte, so that a second line would be left for `finish` to find.
    BufReader::with_capacity(1, child.0.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "playing without sound: no sound device was found\n");
    (0..1_000).for_each(|_| child.send("click"));
    assert_eq!(child.finish(), "");
}

/// A private PulseAudio server with a virtual output, and the moments at which that output is loud.
struct VirtualDevice {
    loud: Receiver<Instant>,
    _processes: [Process; 2],
}

impl VirtualDevice {
    fn start(folder: &Path) -> Self {
        let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", folder.display());
        let server = isolated("pulseaudio", folder)
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L", &socket])
            .args(["-L", "module-null-sink sink_name=out rate=48000 norewinds=1"])
            .stderr(Stdio::null())
            .spawn();
        let server = Process(server.expect("this needs: apt-get install pulseaudio pulseaudio-utils"));
        sleep(Duration::from_secs(1));
        let arguments = ["--device=out.monitor", "--format=s16le", "--rate=48000", "--latency-msec=4"];
        let mut recorder = isolated("parec", folder).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
        let mut samples = recorder.stdout.take().unwrap();
        let (sender, loud) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 256];
            while samples.read_exact(&mut bytes).is_ok() {
                if bytes.chunks(2).any(|pair| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs() > 300) {
                    _ = sender.send(Instant::now());
                }
            }
        });
        Self { loud, _processes: [Process(recorder), server] }
    }

    /// How long after `cause` the output is next loud.
    fn delay_of(&self, timeout_seconds: u64, cause: impl FnOnce()) -> Option<Duration> {
        self.loud.try_iter().count();
        let began = Instant::now();
        cause();
        Some(self.loud.recv_timeout(Duration::from_secs(timeout_seconds)).ok()? - began)
    }
}

#[test]
#[ignore = "needs PulseAudio and 45 s; prints the delay of an effect"]
fn a_virtual_device_plays_idles_goes_away_and_returns() {
    let folder = tempfile::tempdir().unwrap();
    let device = VirtualDevice::start(folder.path());
    let mut child = SoundProcess::start(folder.path());
    child.send("click");
    sleep(Duration::from_secs(2));

    let mut click = |rest_ms| {
        sleep(Duration::from_millis(rest_ms));
        device.delay_of(2, || child.send("click")).expect("the click is heard")
    };
    let mut delays: Vec<_> = (0..20).map(|_| click(450)).collect();
    delays.sort();
    println!("from a command to the output: median {:.1?}, worst {:.1?}", delays[10], delays[19]);
    println!("the same, waking a stopped device: {:.1?}", click(4_000));

    child.send("music");
    println!("playing: {:.2}% of a core", 100.0 * child.load());
    child.send("suspend");
    sleep(Duration::from_secs(3));
    println!("suspended: {:.2}% of a core", 100.0 * child.load());
    assert_eq!(device.delay_of(1, || child.send("click")), None);
    assert!(device.delay_of(2, || child.send("resume")).is_some());

    drop(device);
    sleep(Duration::from_secs(5));
    let load = child.load();
    println!("with the device gone: {:.2}% of a core", 100.0 * load);
    assert!(load < 0.5, "it spins");
    let device = VirtualDevice::start(folder.path());
    assert!(device.delay_of(12, || ()).is_some(), "the music returns with the device");
    assert_eq!(child.finish(), "playing without sound: the sound device went away\n");
}
