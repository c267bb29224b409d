//! Turns the sprites into the files of `assets/baked/`, which the game embeds.
//!
//! Run it with `./build.sh bake`. Its output is committed, so that building the game compiles no SVG renderer.

mod atlas;
mod source_hash;
mod sprites;

use std::path::Path;

fn main() -> std::io::Result<()> {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let out = Path::new("assets/baked");
    sprites::bake(out);
    std::fs::write(source_hash::FILE, source_hash::of_sprites())?;
    println!("Wrote {}/", out.display());
    Ok(())
}
