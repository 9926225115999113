//! Packs `web/` into the tables that `src/http/page.rs` serves, so that a running server neither
//! compresses nor hashes anything.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;

/// The page is served at `/`, `/join/CODE` and `/join/CODE/`, and finds its files from each.
const WAYS_TO_ROOT: [&str; 3] = ["./", "../", "../../"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let mut assets = Vec::new();
    collect(Path::new("web"), "", &mut assets)?;
    assets.sort();
    let mut hasher = DefaultHasher::new();
    assets.hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());

    // Naming every module up front saves a round trip for each level of imports.
    let preloads: String = assets
        .iter()
        .filter(|(name, _, _)| name.ends_with(".js"))
        .map(|(name, _, _)| format!("<link rel=\"modulepreload\" href=\"{{assets}}{name}\">\n"))
        .collect();
    let template = fs::read_to_string("web/index.html")?
        .replace("<!-- modules -->", &preloads)
        .replace("<!-- art -->", &fs::read_to_string("web/art.svg")?)
        .replace("{assets}", &format!("{{root}}assets/{version}/"));

    let mut code = format!("const VERSION: &str = {version:?};\nstatic PAGES: &[File] = &[\n");
    for (depth, root) in WAYS_TO_ROOT.iter().enumerate() {
        let page = template.replace("{root}", root);
        let stem = out.join(format!("page-{depth}"));
        code += &pack(&stem, "text/html; charset=utf-8", page.as_bytes())?;
        code += ",\n";
    }
    code += "];\nstatic ASSETS: &[(&str, File)] = &[\n";
    for (index, (name, media_type, bytes)) in assets.iter().enumerate() {
        let file = pack(&out.join(format!("asset-{index}")), media_type, bytes)?;
        code += &format!("({name:?}, {file}),\n");
    }
    code += "];\n";
    fs::write(out.join("page_files.rs"), code)
}

/// Adds the name, media type and content of each file under `dir` that a browser may ask for.
fn collect(dir: &Path, prefix: &str, assets: &mut Vec<(String, &str, Vec<u8>)>) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{name}/"), assets)?;
            continue;
        }
        let media_type = match name.rsplit_once('.') {
            Some((_, "js")) => "text/javascript; charset=utf-8",
            Some((_, "css")) => "text/css; charset=utf-8",
            Some((_, "txt")) => "text/plain; charset=utf-8",
            Some(("icon", "svg")) => "image/svg+xml",
            _ => continue,
        };
        assets.push((name, media_type, fs::read(entry.path())?));
    }
    Ok(())
}

/// Writes `bytes` plain and compressed, and returns the expression for a `File` that holds both.
fn pack(plain: &Path, media_type: &str, bytes: &[u8]) -> io::Result<String> {
    let gzip = plain.with_extension("gz");
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    fs::write(&gzip, encoder.finish()?)?;
    fs::write(plain, bytes)?;
    Ok(format!(
        "File {{ media_type: {media_type:?}, plain: include_bytes!({plain:?}), gzip: include_bytes!({gzip:?}) }}"
    ))
}
