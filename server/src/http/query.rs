//! The values in a URL's query.

use std::str::FromStr;

use hyper::StatusCode;

use super::response::Refused;

pub(super) fn value<'q>(query: &'q str, key: &str) -> Option<&'q str> {
    query.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

pub(super) fn number<N: FromStr>(query: &str, key: &str) -> Result<Option<N>, Refused> {
    let refusal = |_| Refused(StatusCode::BAD_REQUEST, format!("`{key}` takes a whole number."));
    value(query, key).map(str::parse).transpose().map_err(refusal)
}
