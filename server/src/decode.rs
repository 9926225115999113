//! From a frame's text to a request that is well formed, whatever the room will make of it.

use dicerace_shared::printable;
use dicerace_shared::protocol::{ErrorCode, Refusal, Request, VERSION};
use serde_json::Value;

const MAX_TURN_SECONDS: u32 = 3600;

pub(crate) fn decode(text: &str) -> Result<Request, Refusal> {
    parse(text).map_err(|mut refusal| {
        refusal.request = kind_of(text);
        refusal
    })
}

/// The `type` of a message that may be wrong in every other way.
pub(crate) fn kind_of(text: &str) -> Option<String> {
    let message: Value = serde_json::from_str(text).ok()?;
    Some(printable(message["type"].as_str()?).into_owned())
}

pub(crate) fn bad_message(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, format_args!("The message is not valid: {cause}."))
}

fn parse(text: &str) -> Result<Request, Refusal> {
    // Serde would also take `["ping"]`.
    if !text.trim_start().starts_with('{') {
        return Err(bad_message("expected a JSON object"));
    }
    let request = serde_json::from_str(text).map_err(bad_message)?;
    let version = match &request {
        Request::Create(create) if create.turn_seconds > Some(MAX_TURN_SECONDS) => {
            return Err(bad_message(format_args!("`turn_seconds` is at most {MAX_TURN_SECONDS}")));
        }
        Request::Create(create) => create.v,
        Request::Join(join) => join.v,
        Request::Watch(watch) => watch.v,
        _ => None,
    };
    match version {
        None | Some(VERSION) => Ok(request),
        Some(theirs) => {
            let older = if theirs > VERSION { "server" } else { "client" };
            let message = format!(
                "The client speaks version {theirs} and the server {VERSION}: update the {older}."
            );
            Err(Refusal::new(ErrorCode::UnsupportedVersion, message))
        }
    }
}
