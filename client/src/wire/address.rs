//! A place on a server, as an `http`, `https`, `ws` or `wss` URL names it.

use std::fmt::{self, Display};

use url::{Host, Position, Url};

use super::Error;
use super::error::{quoted, unreachable};

/// An `http` or `https` URL with no user, no fragment, and no slash at the end of a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Address(Url);

impl Address {
    /// Takes `http` if there is no scheme.
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let bad =
            |why: &dyn Display| Error::BadUrl(format!("{} is not a URL: {why}", quoted(text)));
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(bad(&"it must start with http:// or https://")),
        };
        // The parser would take the first part of a path for the missing host.
        if rest.starts_with('/') {
            return Err(bad(&"it has no host"));
        }
        let mut url = Url::parse(&format!("{scheme}://{rest}")).map_err(|error| bad(&error))?;
        if url.authority().contains('@') {
            return Err(bad(&"it cannot hold a user name"));
        }
        url.set_fragment(None);
        let address = Self(url);
        Ok(address.at(address.path()))
    }

    /// The root of a server, given that or its WebSocket URL.
    pub(super) fn of_server(text: &str) -> Result<Self, Error> {
        let address = Self::parse(text)?;
        let mut path = address.path();
        while let Some(root) = path.strip_suffix("/ws") {
            path = root.trim_end_matches('/');
        }
        Ok(address.at(path))
    }

    pub(super) fn below(&self, path: &str) -> Self {
        self.at(&format!("{}/{path}", self.path()))
    }

    pub(super) fn with_query(mut self, query: Option<&str>) -> Self {
        self.0.set_query(query);
        self
    }

    /// Where a redirect leads. Codes and tokens follow it, so it must be HTTPS on the same host.
    pub(super) fn redirected(&self, location: &str) -> Result<Self, Error> {
        let url = self.0.join(location).map_err(|error| unreachable(self, error))?;
        let next = Self::parse(url.as_str())?;
        if next.is_tls() && next.host() == self.host() {
            return Ok(next);
        }
        let site = &next.0[..Position::BeforePath];
        let why = if next.host() == self.host() { "is not HTTPS" } else { "is another host" };
        Err(unreachable(
            self,
            format!("it redirects to {site}, which {why}. If you trust that, put it in the link"),
        ))
    }

    pub(super) fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.to_canonical().is_loopback(),
            _ => self.host() == "localhost",
        }
    }

    /// The scheme, the host and the port, even if that is the usual one.
    pub(super) fn origin(&self) -> String {
        let port = self.0.port_or_known_default().unwrap_or_default();
        format!("{}://{}:{port}", self.0.scheme(), self.0.host_str().unwrap_or_default())
    }

    pub(super) fn is_tls(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// The host as a resolver or a certificate knows it.
    pub(super) fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    /// The host, and the port unless it is the usual one.
    pub(super) fn authority(&self) -> &str {
        self.0.authority()
    }

    /// What an HTTP request asks for.
    pub(super) fn target(&self) -> &str {
        &self.0[Position::BeforePath..]
    }

    fn path(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    fn at(&self, path: &str) -> Self {
        let mut url = self.0.clone();
        url.set_path(path);
        Self(url)
    }
}

impl Display for Address {
    /// Leaves out the query.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", &self.0[..Position::BeforePath], self.path())
    }
}
