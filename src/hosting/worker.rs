//! Names the Web Worker's files after their contents, so that a page that is still open after a
//! deployment never gets another build's worker.

use std::{fs, io, path::Path};

use sha2::{Digest, Sha256};

/// As Trunk leaves them.
const SCRIPT: &str = "worker.js";
const WASM: &str = "worker_bg.wasm";

/// Also has the script start its wasm. Returns the element that tells the page the script's name.
pub fn rename(site: &Path) -> io::Result<String> {
    if !site.join(SCRIPT).exists() {
        return Ok(String::new());
    }
    let script = fs::read_to_string(site.join(SCRIPT))?;
    let contents = Sha256::new_with_prefix(&script).chain_update(fs::read(site.join(WASM))?);
    let name = format!("worker-{:.16x}", contents.finalize());
    let start = format!("wasm_bindgen({{ module_or_path: \"{name}.wasm\" }});");
    fs::write(
        site.join(format!("{name}.js")),
        format!("{script};\n{start}\n"),
    )?;
    fs::remove_file(site.join(SCRIPT))?;
    fs::rename(site.join(WASM), site.join(format!("{name}.wasm")))?;
    Ok(format!("<meta name=\"worker\" content=\"{name}.js\">"))
}
