//! Trunk's `post_build` hook: readies the staged site for hosting.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    if let Err(fault) = finish() {
        eprintln!("{fault}");
        std::process::exit(1);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn finish() -> std::io::Result<()> {
    use std::env;

    use battleship::hosting;

    let staging = env::var_os("TRUNK_STAGING_DIR")
        .ok_or_else(|| std::io::Error::other("TRUNK_STAGING_DIR is not set: Trunk runs this"))?;
    let address = env::var("SITE_URL").ok().filter(|it| !it.is_empty());
    hosting::list_relays(staging.as_ref(), &env::var("RELAYS").unwrap_or_default())?;
    hosting::finish(staging.as_ref(), address.as_deref())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
