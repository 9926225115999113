//! Reading a rules file from disk, for the server's `--rules` and the client's.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dicerace_shared::{Rules, RulesError, printable};

/// Why a rules file could not be used. Its message names the file.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct RulesFileError(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("cannot read {file}: {error}")]
    Unreadable { file: String, error: io::Error },
    #[error("{file}: {error}")]
    Refused { file: String, error: RulesError },
}

/// Reads and checks a rules file. Returns its id, which is the file's stem, and its rules.
pub fn read_rules(path: impl AsRef<Path>) -> Result<(String, Rules), RulesFileError> {
    let path = path.as_ref();
    let file = printable(&path.to_string_lossy()).into_owned();
    let id = printable(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
    let cause = match read_bounded(path).map(|contents| Rules::from_toml(&id, &contents)) {
        Ok(Ok(rules)) => return Ok((id, rules)),
        Ok(Err(error)) => Cause::Refused { file, error },
        Err(error) => Cause::Unreadable { file, error },
    };
    Err(RulesFileError(cause))
}

/// Reads one byte more than a rules file may have, which is enough to have it refused.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::open(path)?.take(Rules::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut contents)?;
    Ok(contents)
}
