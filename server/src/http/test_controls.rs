//! The routes by which a test steers the server.

use std::time::Duration;

use dicerace_shared::Seat;
use dicerace_shared::protocol::close;
use hyper::{Method, StatusCode, header};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::query::{number, value};
use super::response::{Refused, Response, text, with_header};
use crate::context::Context;
use crate::line::PEER_GONE;
use crate::mail::Mail;

pub(super) async fn obey(
    method: &Method,
    control: &str,
    query: &str,
    context: &Context,
) -> Result<Response, Refused> {
    let bad = |sentence: &str| Refused(StatusCode::BAD_REQUEST, sentence.into());
    match control {
        "advance" | "drop" if method != Method::POST => {
            let refusal = text(StatusCode::METHOD_NOT_ALLOWED, "A test control takes POST.");
            return Ok(with_header(refusal, header::ALLOW, "POST"));
        }
        "advance" => {
            let ms = number(query, "ms")?.ok_or_else(|| bad("Say how far with `ms`."))?;
            context.tell_hub(Mail::Advance(Duration::from_millis(ms)));
            // Its answer comes after the pass in which the timers have run out.
            context.ask_hub(Mail::Health).await;
        }
        "drop" => {
            let room = value(query, "room").and_then(|code| code.parse().ok());
            let room = room.ok_or_else(|| bad("`room` takes a room's code."))?;
            let seat = number::<usize>(query, "player")?.and_then(|it| Seat::BOTH.get(it).copied());
            let seat = seat.ok_or_else(|| bad("`player` is 0 or 1."))?;
            let close_code = number(query, "code")?.unwrap_or(close::TOO_SLOW);
            if !CloseCode::from(close_code).is_allowed() && close_code != PEER_GONE {
                return Err(bad("`code` takes a WebSocket close code, such as 4000."));
            }
            let dropped = context.ask_hub(|reply| Mail::Drop { room, seat, close_code, reply });
            if dropped.await != Some(true) {
                return Err(Refused::not_found("No such player is connected."));
            }
        }
        _ => return Err(Refused::not_found("The test controls are `advance` and `drop`.")),
    }
    Ok(text(StatusCode::OK, "ok"))
}
