//! Bakes the assets that the binary embeds.

fn main() {}
