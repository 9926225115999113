//! From an HTTP request to a WebSocket.

use std::net::IpAddr;
use std::sync::Arc;

use http_body_util::Full;
use hyper::upgrade::OnUpgrade;
use hyper::{StatusCode, header};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::{Request, Response, text, with_header};
use crate::context::Context;
use crate::net::{Stream, converse};

pub(super) fn to_websocket(request: Request, address: IpAddr, context: &Arc<Context>) -> Response {
    let Ok(response) = create_response_with_body(&request, Full::default) else {
        let advice =
            "This address is for dicerace's WebSocket. Open your link in a browser instead.";
        return with_header(
            text(StatusCode::UPGRADE_REQUIRED, advice),
            header::UPGRADE,
            "websocket",
        );
    };
    tokio::spawn(hand_over(hyper::upgrade::on(request), address, Arc::clone(context)));
    response
}

/// Takes the bare stream back from hyper, and gives it a task that holds nothing of HTTP.
async fn hand_over(upgrade: OnUpgrade, address: IpAddr, context: Arc<Context>) {
    if let Ok(upgraded) = upgrade.await
        && let Ok(parts) = upgraded.downcast::<TokioIo<Stream>>()
    {
        tokio::spawn(converse(parts.io.into_inner(), parts.read_buf.to_vec(), address, context));
    }
}
