//! A place on a server, as an `http`, `https`, `ws` or `wss` URL names it.

use std::fmt;

use dicerace_shared::printable;
use hyper::Uri;

use super::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Address {
    pub(super) tls: bool,
    /// In lower case, and in brackets if it is an IPv6 address.
    pub(super) host: String,
    pub(super) port: u16,
    /// Empty, or with a slash at the start and none at the end.
    pub(super) path: String,
    pub(super) query: Option<String>,
}

impl Address {
    /// Takes `http` if there is no scheme.
    pub(super) fn parse(url: &str) -> Result<Self, Error> {
        let bad = |why| Error::BadUrl(format!("\"{}\" is not a URL: {why}", printable(url)));
        let (scheme, rest) = url.trim().split_once("://").unwrap_or(("http", url.trim()));
        let tls = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(bad("it must start with http:// or https://")),
        };
        if !rest.is_ascii() {
            return Err(bad("it holds characters other than ASCII"));
        }
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| bad("it is malformed"))?;
        let authority = uri.authority().filter(|authority| !authority.host().is_empty());
        let authority = authority.ok_or_else(|| bad("it has no host"))?;
        if authority.as_str().contains('@') {
            return Err(bad("it cannot hold a user name"));
        }
        let port = match authority.as_str().strip_prefix(authority.host()) {
            Some("") => Some(usual_port(tls)),
            rest => rest.and_then(|rest| rest.strip_prefix(':')?.parse().ok()),
        };
        Ok(Self {
            tls,
            host: authority.host().to_ascii_lowercase(),
            port: port.ok_or_else(|| bad("its port must be a number up to 65535"))?,
            path: uri.path().trim_end_matches('/').into(),
            query: uri.query().map(Into::into),
        })
    }

    /// The root of a server, given that or its WebSocket URL.
    pub(super) fn of_server(url: &str) -> Result<Self, Error> {
        let mut address = Self::parse(url)?;
        while let Some(root) = address.path.strip_suffix("/ws") {
            address.path.truncate(root.trim_end_matches('/').len());
        }
        Ok(address)
    }

    /// The host as a resolver or a certificate knows it.
    pub(super) fn host(&self) -> &str {
        self.host.trim_matches(['[', ']'])
    }

    /// The host, and the port unless it is the usual one.
    pub(super) fn authority(&self) -> String {
        if self.port == usual_port(self.tls) {
            self.host.clone()
        } else {
            format!("{}:{}", self.host, self.port)
        }
    }

    /// What an HTTP request asks for.
    pub(super) fn target(&self) -> String {
        let path = if self.path.is_empty() { "/" } else { &self.path };
        self.query.as_ref().map_or_else(|| path.into(), |query| format!("{path}?{query}"))
    }
}

fn usual_port(tls: bool) -> u16 {
    if tls { 443 } else { 80 }
}

impl fmt::Display for Address {
    /// Leaves out the query.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.tls { "https" } else { "http" };
        write!(f, "{scheme}://{}{}", self.authority(), self.path)
    }
}
