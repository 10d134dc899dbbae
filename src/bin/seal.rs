//! Trunk's `post_build` hook: readies the staged site for hosting.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::io::Result<()> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR")
        .ok_or_else(|| std::io::Error::other("TRUNK_STAGING_DIR is not set: Trunk runs this"))?;
    battleship::hosting::seal(staging.as_ref())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
