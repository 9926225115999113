//! Which path leads where, and who is asking.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use hyper::{HeaderMap, Method, StatusCode, header};

use super::{Request, Response, api, page, text, upgrade, with_header};
use crate::context::Context;

pub(super) async fn route(request: Request, peer: IpAddr, context: &Arc<Context>) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let refusal = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served here.");
        return with_header(refusal, header::ALLOW, "GET, HEAD");
    }
    let address = client_address(peer, request.headers(), context);
    let path = without_prefix(request.uri().path(), context.public_url.as_deref());
    match path {
        "/ws" => upgrade::to_websocket(request, address, context),
        "/healthz" => text(StatusCode::OK, "ok"),
        "/api/rules" => api::rules(context),
        "/api/server" => api::server(context),
        _ => match path.strip_prefix("/api/races/") {
            Some(race) => api::record(race, address, context).await,
            None => page::respond(path, request.headers()).unwrap_or_else(|| {
                text(StatusCode::NOT_FOUND, "This is a dicerace server, but it has no such page.")
            }),
        },
    }
}

/// Some proxies strip the public URL's path before passing a request on, and some do not.
fn without_prefix<'p>(path: &'p str, public_url: Option<&str>) -> &'p str {
    let prefix = public_url.and_then(|url| url.splitn(4, '/').nth(3));
    let rest = prefix.and_then(|prefix| path.strip_prefix('/')?.strip_prefix(prefix));
    rest.filter(|rest| rest.starts_with('/')).unwrap_or(path)
}

/// Reads `X-Forwarded-For` from the right, as far as trusted proxies wrote it. A client can put
/// anything further left.
fn client_address(peer: IpAddr, headers: &HeaderMap, context: &Context) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    });
    let mut address = peer;
    while context.is_trusted_proxy(address)
        && let Some(Some(hop)) = hops.next()
    {
        address = hop;
    }
    address
}
