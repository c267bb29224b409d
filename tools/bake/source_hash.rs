//! A hash of the SVG files, by which a test knows that they were baked after their last edit.

use std::fs;

pub const FILE: &str = "assets/baked/source-hash.txt";

/// FNV-1a, since the standard library's hash may differ between releases of Rust.
pub fn of_sprites() -> String {
    let entries = fs::read_dir("assets/sprites").expect("assets/sprites exists");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("assets/sprites is readable").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "svg"));
    paths.sort();
    let bytes = paths.iter().flat_map(|path| fs::read(path).expect("the SVG is readable"));
    // Git may check the files out with Windows line ends.
    let hash = bytes
        .filter(|&byte| byte != b'\r')
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
