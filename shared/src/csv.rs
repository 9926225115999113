//! People's text in CSV.

/// A CSV cell that a spreadsheet keeps as text: an apostrophe stops it from seeing a formula, a number
/// or a truth value.
pub fn text_cell(name: &str) -> String {
    let looks_like_a_value =
        |c: char| c.is_ascii_punctuation() || c.is_numeric() || "＝＋－＠".contains(c);
    let guard = name.starts_with(looks_like_a_value)
        || ["true", "false"].iter().any(|word| name.eq_ignore_ascii_case(word));
    let cell = if guard { format!("'{name}") } else { name.to_owned() };
    // In many countries a spreadsheet splits at semicolons, whatever the quotes say.
    let cell =
        cell.replace(";=", ";'=").replace(";+", ";'+").replace(";-", ";'-").replace(";@", ";'@");
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn names_stay_text() {
        for (name, cell) in [
            ("Jack", "Jack"),
            ("🐢 亀", "🐢 亀"),
            ("=1+1", "'=1+1"),
            ("＝1", "'＝1"),
            ("@home", "'@home"),
            ("007", "'007"),
            ("True", "'True"),
            ("Jill, \"the Hill\"", "\"Jill, \"\"the Hill\"\"\""),
            ("a;=1", "\"a;'=1\""),
        ] {
            assert_eq!(text_cell(name), cell);
        }
    }
}
