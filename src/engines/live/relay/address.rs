//! A relay's address, as the site's owner lists it: `wss://name:password@host/mqtt`.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayAddress {
    url: String,
    pub(super) login: Option<Login>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Login {
    pub name: String,
    pub password: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a relay's address is ws:// or wss://, any name:password@, and a host")]
pub struct NotARelay;

impl RelayAddress {
    /// For the socket. It has no login, which goes in MQTT's CONNECT.
    pub fn url(&self) -> &str {
        &self.url
    }
}

impl FromStr for RelayAddress {
    type Err = NotARelay;

    /// The name and the password may be percent-encoded, and a `/`, `?` or `#` in them must be.
    fn from_str(text: &str) -> Result<Self, NotARelay> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(NotARelay)?;
        let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let (login, host) = match authority.rsplit_once('@') {
            Some((login, host)) => (Some(read_login(login)?), host),
            None => (None, authority),
        };
        let scheme = scheme.to_ascii_lowercase();
        let is_valid = matches!(&scheme[..], "ws" | "wss") && !host.is_empty();
        let url = format!("{scheme}://{host}{path}");
        is_valid.then_some(Self { url, login }).ok_or(NotARelay)
    }
}

fn read_login(text: &str) -> Result<Login, NotARelay> {
    let mut parts = text.splitn(2, ':').map(percent_decode_str);
    let name = parts.next().and_then(|name| name.decode_utf8().ok());
    Ok(Login {
        name: name.ok_or(NotARelay)?.into_owned(),
        password: parts.next().map(Iterator::collect),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_login_is_taken_out_of_the_address() {
        for (text, url, login) in [
            ("ws://home:8083", "ws://home:8083", None),
            ("wss://a.example/x@y", "wss://a.example/x@y", None),
            (
                "WSS://ann:pw@a.example/mqtt",
                "wss://a.example/mqtt",
                Some(("ann", Some("pw"))),
            ),
            (
                "wss://ann@a.example",
                "wss://a.example",
                Some(("ann", None)),
            ),
            (
                "wss://a%40b:p:w@%2F@[::1]:1/",
                "wss://[::1]:1/",
                Some(("a@b", Some("p:w@/"))),
            ),
        ] {
            let login = login.map(|(name, password): (&str, Option<&str>)| Login {
                name: name.into(),
                password: password.map(Vec::from),
            });
            assert_eq!(
                text.parse(),
                Ok(RelayAddress {
                    url: url.into(),
                    login
                })
            );
        }
        for text in [
            "",
            "https://a.example",
            "wss://",
            "wss://ann:pw@/mqtt",
            "wss://%ff@a",
        ] {
            assert_eq!(text.parse::<RelayAddress>(), Err(NotARelay), "{text}");
        }
    }
}
