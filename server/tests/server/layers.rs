//! The server's modules import only those below them, so there is no circle.

use std::fs;
use std::path::Path;

/// From the bottom up.
const ORDER: &str = "clock decode entropy metrics rules_file settings workers games limits admission \
                     line room arena store mail context net http hub cluster runtime server";

/// A module's code, less its tests, which may reach anywhere.
fn code_of(path: &Path) -> String {
    if path.ends_with("tests.rs") || path.ends_with("simulation") {
        return String::new();
    }
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| code_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().into(),
    }
}

#[test]
fn a_module_imports_only_those_below_it() {
    let order: Vec<_> = ORDER.split_whitespace().collect();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, module) in order.iter().enumerate() {
        let path = source.join(module);
        let code = code_of(&if path.is_dir() { path } else { path.with_extension("rs") });
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for import in lines.flat_map(|line| line.split("crate::").skip(1)) {
            let name = import.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap();
            assert!(order[..=height].contains(&name), "{module} imports {name:?}");
        }
    }
}
