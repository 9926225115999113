//! The shapes of an answer.

use bytes::Bytes;
use http_body_util::Full;
use hyper::StatusCode;
use hyper::header::{self, HeaderValue};
use serde::Serialize;

pub(super) type Response = hyper::Response<Full<Bytes>>;

/// Why a request gets no answer but this sentence.
pub(super) struct Refused(pub(super) StatusCode, pub(super) String);

impl Refused {
    pub(super) fn not_found(sentence: &str) -> Self {
        Self(StatusCode::NOT_FOUND, sentence.into())
    }
}

impl From<Refused> for Response {
    fn from(Refused(status, sentence): Refused) -> Self {
        let response = text(status, &sentence);
        match status {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                with_header(response, header::RETRY_AFTER, "5")
            }
            _ => response,
        }
    }
}

pub(super) fn respond(
    status: StatusCode,
    content_type: &'static str,
    body: impl Into<Bytes>,
) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

pub(super) fn text(status: StatusCode, sentence: &str) -> Response {
    respond(status, "text/plain; charset=utf-8", format!("{sentence}\n"))
}

pub(super) fn json(value: &impl Serialize) -> Response {
    respond(StatusCode::OK, "application/json", serde_json::to_vec(value).unwrap_or_default())
}

pub(super) fn redirect(location: &str) -> Response {
    with_header(text(StatusCode::FOUND, location), header::LOCATION, location)
}

pub(super) fn with_header(
    mut response: Response,
    name: header::HeaderName,
    value: &str,
) -> Response {
    response.headers_mut().extend(HeaderValue::from_str(value).ok().map(|value| (name, value)));
    response
}
