//! From the bytes that an editor saved to plain text.

use super::RulesError;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RulesError> {
    // Without a mark, UTF-16 shows by the zero in its first character, which TOML makes ASCII.
    let (text, complete) = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    if complete && !text.contains('\0') {
        // Text that is copied from a web page brings no-break spaces with it.
        return Ok(text.replace(['\u{A0}', '\u{202F}'], " "));
    }
    let readable = text.split('\0').next().unwrap_or_default();
    Err(RulesError::new("this is not UTF-8 or UTF-16 text; save the file as plain text in UTF-8")
        .after(readable.as_bytes()))
}

/// As much text as can be decoded, and whether that is all of it.
fn utf8(bytes: &[u8]) -> (String, bool) {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    (text.to_owned(), text.len() == bytes.len())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let complete = 2 * text.encode_utf16().count() == bytes.len();
    (text, complete)
}
