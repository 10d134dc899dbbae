//! The site's list of relays, from the owner's `RELAYS`.

use std::{fs, io, path::Path};

use crate::engines::live::RelayAddress;

pub(super) const FILE: &str = "relays.json";

/// Writes the list of relays for online play, from addresses that have spaces between them.
///
/// # Errors
/// If one is not a WebSocket address, or the file cannot be written.
pub fn list_relays(site: &Path, addresses: &str) -> io::Result<()> {
    let relays: Vec<&str> = addresses.split_whitespace().collect();
    if let Some(wrong) = relays.iter().find(|relay| !can_be_opened(relay)) {
        return Err(io::Error::other(format!(
            "RELAYS must be addresses such as wss://relay.example.org/mqtt or \
             wss://name:password@relay.example.org/mqtt, with spaces between them, and not \
             {wrong}. In a login, write / as %2F, ? as %3F, # as %23 and a space as %20"
        )));
    }
    if addresses.contains('@') {
        eprintln!(
            "A login in RELAYS is public, like the rest of the site: use it for nothing else."
        );
    }
    fs::write(site.join(FILE), serde_json::to_string(&relays)? + "\n")
}

fn can_be_opened(address: &str) -> bool {
    address.parse::<RelayAddress>().is_ok_and(|relay| {
        let host = relay.url().split(['/', '?']).nth(2).unwrap_or_default();
        let after_any_ipv6 = host.rsplit(']').next().unwrap_or_default();
        let port = after_any_ipv6.split_once(':').map(|(_, port)| port);
        port.is_none_or(|port| port.parse::<u16>().is_ok())
            && !relay.url().contains([',', '"', '#'])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_browser_can_open_is_listed() {
        for right in [
            "ws://[::1]:8083",
            "wss://{host}/mqtt",
            "wss://a:b,%2F@c.example:8884/mqtt",
        ] {
            assert!(can_be_opened(right), "{right}");
        }
        for wrong in [
            "wss://a:b/c@d.example",
            "wss://a:b#c@d.example",
            "mqtts://a.example:8883",
        ] {
            assert!(!can_be_opened(wrong), "{wrong}");
        }
    }
}
