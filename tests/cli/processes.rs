//! Saves survive real processes that are killed, race each other, or can't write to the disk.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tidepool::game::sim::Difficulty;
use tidepool::game::store::{GameMode, RunId, Store};

use crate::temp_folder::*;

const FOLDER: &str = "TIDEPOOL_TEST_FOLDER";
const NUMBER: &str = "TIDEPOOL_TEST_NUMBER";

/// Runs the calling test again in another process, where [`child_store`] is `Some`.
fn spawn_child(folder: &TempFolder, number: u64) -> Child {
    Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--nocapture"])
        .env(FOLDER, folder.path())
        .env(NUMBER, number.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// In a child process, its store and the number that it was given.
fn child_store() -> Option<(Store, u64)> {
    let folder = std::env::var_os(FOLDER)?;
    Some((Store::open(Some(Path::new(&folder))), std::env::var(NUMBER).unwrap().parse().unwrap()))
}

fn wait_until_ready(child: &mut Child) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with("ready")));
}

#[track_caller]
fn assert_passes(child: Child) {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_contains(&String::from_utf8_lossy(&output.stdout), &["1 passed"]);
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_file_or_the_new() {
    if let Some((mut store, _)) = child_store() {
        println!("ready");
        // Long enough to be killed in, but finite, in case the parent is killed first.
        for round in 0..10_000 {
            let best = top_scores(&store)[0];
            add_score(&mut store, best + 1);
            change_settings(&mut store, |settings| settings.music_volume = (round % 100) as u8);
        }
        return;
    }
    // A long comment slows the write, so that a kill is more likely to land in it.
    let padding = format!("#{}\n", "x".repeat(100_000));
    let folder = TempFolder::with(SCORES, format!("{V1_SCORES}{padding}"));
    folder.write(SETTINGS, format!("{V1_SETTINGS}{padding}"));
    add_score(&mut folder.open_store(), 1);
    let first = top_scores(&folder.open_store())[0];
    let mut best = first;
    for kills in 0.. {
        let mut child = spawn_child(&folder, 0);
        wait_until_ready(&mut child);
        std::thread::sleep(Duration::from_micros(kills * 731));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut store = folder.open_store();
        assert_eq!(store.take_notices(), [""; 0]);
        assert!(folder.text(SCORES).ends_with(&padding) && folder.text(SETTINGS).ends_with(&padding));
        assert!(top_scores(&store)[0] >= best);
        assert_eq!(store.settings().game_speed, 75);
        best = top_scores(&store)[0];
        if kills >= 40 && best > first + 10 {
            break;
        }
        assert!(kills < 400, "the children saved nothing");
    }
    let mut store = folder.open_store();
    add_score(&mut store, 1);
    change_settings(&mut store, |settings| settings.muted = false);
    assert_eq!(folder.file_names(), [SCORES, SETTINGS], "temporary files are removed");
}

#[test]
fn games_running_at_once_keep_each_others_scores() {
    const CHILDREN: u64 = 2;
    const ROUNDS: u64 = 5;
    if let Some((mut store, number)) = child_store() {
        println!("ready");
        std::io::stdin().read_line(&mut String::new()).unwrap();
        for round in 0..ROUNDS {
            for difficulty in Difficulty::ALL {
                store.save_score(RunId::fresh(), GameMode::Story, difficulty, score(round * CHILDREN + number));
                store.count_attempt("kelp", Difficulty::Easy);
            }
        }
        change_settings(&mut store, |settings| *[&mut settings.muted, &mut settings.auto_fire][number as usize] = true);
        return assert_eq!(store.take_notices(), [""; 0]);
    }
    let folder = TempFolder::empty();
    let mut children: Vec<_> = (0..CHILDREN).map(|number| spawn_child(&folder, number)).collect();
    children.iter_mut().for_each(wait_until_ready);
    children.iter_mut().for_each(|child| drop(child.stdin.take()));
    children.into_iter().for_each(assert_passes);

    let store = folder.open_store();
    for difficulty in Difficulty::ALL {
        let points: Vec<_> = store.top_ten(GameMode::Story, difficulty).iter().map(|entry| entry.score).collect();
        assert_eq!(points, [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    }
    assert_eq!(u64::from(store.record("kelp", Difficulty::Easy).attempts), CHILDREN * ROUNDS * 3);
    assert!(store.settings().muted && store.settings().auto_fire);
}

#[cfg(unix)]
mod unwritable {
    // Only system calls can give up root's rights or take away the disk.
    #![allow(unsafe_code)]

    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    const NOBODY: libc::uid_t = 65534;

    fn assert_play_continues(mut store: Store, cause: &str) {
        assert_eq!(add_score(&mut store, 60_000), Some(0));
        assert_one_notice(&mut store, &["Can't save scores.toml", cause]);
        change_settings(&mut store, |settings| settings.music_volume = 1);
        assert_one_notice(&mut store, &["Can't save settings.toml", cause]);
        assert_eq!((top_scores(&store), store.settings().music_volume), (vec![60_000], 1));
        assert_eq!(old_scores(&store), [9_000_100, 51_200]);
    }

    fn assert_child_changes_nothing(folder_mode: u32) {
        let folder = TempFolder::with(SCORES, V1_SCORES);
        folder.write(SETTINGS, V1_SETTINGS);
        set_permissions(folder.path(), Permissions::from_mode(folder_mode)).unwrap();
        assert_passes(spawn_child(&folder, 0));
        set_permissions(folder.path(), Permissions::from_mode(0o700)).unwrap();
        assert_eq!((folder.text(SCORES).as_str(), folder.text(SETTINGS).as_str()), (V1_SCORES, V1_SETTINGS));
        assert_eq!(folder.file_names(), [SCORES, SETTINGS]);
    }

    #[test]
    fn a_read_only_folder() {
        let Some((store, _)) = child_store() else { return assert_child_changes_nothing(0o555) };
        // SAFETY: neither call takes a pointer. Root could write to the folder regardless.
        assert!(unsafe { libc::geteuid() != 0 || libc::setuid(NOBODY) == 0 });
        assert_play_continues(store, "Permission denied");
    }

    #[test]
    fn a_lock_file_that_another_user_left() {
        if let Some((mut store, _)) = child_store() {
            // SAFETY: neither call takes a pointer. Root could open the file regardless.
            assert!(unsafe { libc::geteuid() != 0 || libc::setuid(NOBODY) == 0 });
            add_score(&mut store, 7);
            return assert_eq!(store.take_notices(), [""; 0]);
        }
        for mode in [0o444, 0o000] {
            let folder = TempFolder::with(".lock", "");
            set_permissions(folder.file(".lock"), Permissions::from_mode(mode)).unwrap();
            set_permissions(folder.path(), Permissions::from_mode(0o777)).unwrap();
            assert_passes(spawn_child(&folder, 0));
            assert_eq!(top_scores(&folder.open_store()), [7]);
        }
    }

    #[test]
    fn a_disk_that_fills_in_mid_write() {
        let Some((store, _)) = child_store() else { return assert_child_changes_nothing(0o700) };
        let room = libc::rlimit { rlim_cur: 100, rlim_max: 100 };
        // SAFETY: `room` outlives the call. With the signal ignored, a write past it fails as on a full disk.
        unsafe {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            assert_eq!(libc::setrlimit(libc::RLIMIT_FSIZE, &room), 0);
        }
        assert_play_continues(store, "too large");
    }
}
