//! From the bytes that an editor saved to plain text.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::RulesError;

/// Decodes UTF-8 or UTF-16, and ends every line with `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RulesError> {
    // Format 1 allows UTF-16 with no byte-order mark. TOML's first character then has a zero byte.
    let unmarked = match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_malformed) = unmarked.decode(bytes);
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed || text.contains('\0') {
        let readable = text.split(['\0', '\u{FFFD}']).next().unwrap_or_default();
        let cause = "this is not UTF-8 or UTF-16 text; save the file as plain text in UTF-8";
        return Err(RulesError::new(cause).after(readable.as_bytes()));
    }
    // Text that is copied from a web page brings no-break spaces with it.
    Ok(text.replace(['\u{A0}', '\u{202F}'], " "))
}
