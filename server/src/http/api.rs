//! The JSON routes.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;

use bytes::Bytes;
use dicerace_shared::protocol::{Code, VERSION};
use hyper::{StatusCode, header};
use serde::Serialize;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

use super::{Response, respond, text, with_header};
use crate::context::Context;
use crate::room;

pub(super) fn rules(context: &Context) -> Response {
    let offered = context.games.offered().iter().map(|(id, game)| (id, &game.rules));
    as_json(&offered.collect::<BTreeMap<_, _>>())
}

pub(super) fn server(context: &Context) -> Response {
    let version = env!("CARGO_PKG_VERSION");
    as_json(&json!({ "version": version, "protocol": VERSION, "public_url": context.public_url }))
}

/// `race` is `WATCH/N`.
pub(super) async fn record(race: &str, address: IpAddr, context: &Context) -> Response {
    let not_found = || text(StatusCode::NOT_FOUND, "No finished race has that code and number.");
    let Some((Ok(watch), Ok(number))) =
        race.split_once('/').map(|(watch, number)| (watch.parse::<Code>(), number.parse()))
    else {
        return not_found();
    };
    // This route tells a right code from a wrong one, so it shares the WebSocket's limit.
    let now = context.clock.now();
    if let Err(refusal) = context.limits.may_try_a_code(address, now) {
        return retry_later(StatusCode::TOO_MANY_REQUESTS, &refusal.message);
    }
    let games = Arc::clone(&context.games);
    let stored = context.store.run(move |database| {
        Ok((database.has_watch_code(watch)?, database.finished_race(watch, number, &games)?))
    });
    match stored.await {
        Ok((_, Some((game, race, auto)))) => {
            let allowance = Arc::clone(&context.record_bytes);
            // The longest race is several megabytes of JSON.
            let written = tokio::task::spawn_blocking(move || {
                game.solve();
                let json = serde_json::to_vec(&room::record(&game, race, &auto)).ok()?;
                let _room = allowance.try_acquire_many_owned(json.len().try_into().ok()?).ok()?;
                Some(Bytes::from_owner(Download { json, _room }))
            });
            match written.await {
                Ok(Some(body)) => respond(StatusCode::OK, "application/json", body),
                _ => {
                    retry_later(StatusCode::SERVICE_UNAVAILABLE, "Too many records are being sent.")
                }
            }
        }
        Ok((code_is_right, None)) => {
            if !code_is_right {
                context.limits.count_wrong_code(address, now);
            }
            not_found()
        }
        Err(cause) => {
            text(StatusCode::SERVICE_UNAVAILABLE, &context.storage_failed(&cause).message)
        }
    }
}

/// A record that counts against the server's allowance until its reader has it all.
struct Download {
    json: Vec<u8>,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.json
    }
}

fn retry_later(status: StatusCode, sentence: &str) -> Response {
    with_header(text(status, sentence), header::RETRY_AFTER, "5")
}

fn as_json(value: &impl Serialize) -> Response {
    respond(StatusCode::OK, "application/json", serde_json::to_vec(value).unwrap_or_default())
}
