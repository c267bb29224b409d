//! Bakes the assets that the binary embeds. The library alone needs none, so without features this does nothing.

#[cfg(feature = "game")]
mod atlas;
#[cfg(feature = "game")]
mod font;
#[cfg(feature = "overlay")]
mod overlay_font;
#[cfg(feature = "game")]
mod sprites;

fn main() {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "overlay")]
    overlay_font::bake(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR").as_ref());
    #[cfg(feature = "game")]
    {
        println!("cargo::rerun-if-changed=assets/sprites");
        let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
        sprites::bake(&out);
        font::bake(&out);
    }
}
