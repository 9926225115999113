//! Opening the database: it is written to only once it is known to be ours, whole and unshared.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::Database;

/// Entry N takes the schema from version N to N + 1. A released entry is never edited.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
const APPLICATION_ID: [u8; 4] = *b"DICE";
const APPLICATION_ID_OFFSET: usize = 68;

/// A larger file is only sampled, so that starting takes no longer as history grows.
const CHECKED_WHOLE_UP_TO: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("it is not a dicerace database")]
    NotOurs,
    #[error("it is damaged ({0}); restore a backup, or move it away to start afresh")]
    Damaged(String),
    #[error("it is from a newer version of dicerace (schema {0}); update this server")]
    Newer(u32),
    #[error("it is in use by another dicerace server")]
    InUse,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Sqlite(error),
        }
    }
}

impl Database {
    pub(crate) fn in_memory() -> Result<Self, OpenError> {
        let mut sqlite = Connection::open_in_memory()?;
        migrate(&mut sqlite, MIGRATIONS)?;
        Ok(Self { sqlite, _lock: None })
    }

    pub(crate) fn open(path: &Path) -> Result<Self, OpenError> {
        if let Some(folder) = path.parent() {
            create_private_folder(folder)?;
        }
        // Closing any descriptor of a file drops the process's SQLite locks on it, so the file
        // is not opened until it is known that no other server in this process has it.
        if !path.exists() {
            open_private(path)?;
        } else if !path.is_file() {
            return Err(OpenError::NotOurs);
        }
        let path = fs::canonicalize(path)?;
        let lock = lock_beside(&path)?;
        let size = check_header(&path)?;

        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut sqlite = Connection::open_with_flags(&path, flags)?;
        sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        check_contents(&sqlite, size)?;
        sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

        restrict_to_owner(&path)?;
        // A commit writes whole pages, and changes a few bytes in each.
        sqlite.pragma_update(None, "page_size", 1024)?;
        // A new file gets its schema before its WAL, so that its header says whose it is.
        migrate(&mut sqlite, MIGRATIONS)?;
        sqlite.execute_batch(
            "PRAGMA journal_mode = WAL;
             PRAGMA synchronous = NORMAL;
             PRAGMA temp_store = MEMORY;
             PRAGMA wal_autocheckpoint = 2000; -- Everybody waits for one, so it is kept short.
             PRAGMA busy_timeout = 250;
             SELECT 1 FROM rules; -- Opens the WAL while there are descriptors to spare.",
        )?;
        Ok(Self { sqlite, _lock: Some(lock) })
    }
}

/// SQLite would let a second server write to the same file.
fn lock_beside(path: &Path) -> Result<File, OpenError> {
    let lock = open_private(&path.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Returns the file's size. SQLite is kept away from a stranger's file, which it might repair.
fn check_header(path: &Path) -> Result<u64, OpenError> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let mut header = Vec::new();
    file.take(100).read_to_end(&mut header)?;
    let id = header.get(APPLICATION_ID_OFFSET..).unwrap_or_default();
    if size == 0 || (header.starts_with(SQLITE_MAGIC) && id.starts_with(&APPLICATION_ID)) {
        Ok(size)
    } else if header.starts_with(SQLITE_MAGIC) && id.len() < APPLICATION_ID.len() {
        Err(OpenError::Damaged("it has been cut short".into()))
    } else {
        Err(OpenError::NotOurs)
    }
}

fn check_contents(sqlite: &Connection, size: u64) -> Result<(), OpenError> {
    let version = version(sqlite)?;
    if version as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer(version));
    }
    if size <= CHECKED_WHOLE_UP_TO {
        let report: String = sqlite.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if report != "ok" {
            return Err(OpenError::Damaged(report.lines().last().unwrap_or_default().into()));
        }
    }
    if version > 0 {
        for table in ["rules", "rooms", "progress", "players", "races"] {
            let ends = format!("SELECT * FROM {table} ORDER BY 1");
            for sample in [format!("{ends} LIMIT 1"), format!("{ends} DESC LIMIT 1")] {
                let read = sqlite.prepare(&sample).and_then(|mut sample| sample.exists([]));
                read.map_err(|error| OpenError::Damaged(error.to_string()))?;
            }
        }
    }
    Ok(())
}

fn version(sqlite: &Connection) -> rusqlite::Result<u32> {
    sqlite.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Applies every migration that is due, or none of them.
fn migrate(sqlite: &mut Connection, migrations: &[&str]) -> rusqlite::Result<()> {
    let due = migrations.get(version(sqlite)? as usize..).unwrap_or_default();
    if due.is_empty() {
        return Ok(());
    }
    let transaction = sqlite.transaction_with_behavior(TransactionBehavior::Immediate)?;
    due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    transaction.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    transaction.commit()
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).read(true).create(true).open(path)
}

/// The database holds secrets, and may have been restored with a looser mode.
#[cfg(unix)]
fn restrict_to_owner(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    for suffix in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        if fs::metadata(&file).is_ok_and(|metadata| metadata.permissions().mode() & 0o077 != 0) {
            fs::set_permissions(file, fs::Permissions::from_mode(0o600))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn restrict_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_once_and_all_or_nothing() {
        let mut sqlite = Database::in_memory().unwrap().sqlite;
        let released = MIGRATIONS.len() as u32;
        let add_column = "ALTER TABLE rooms ADD COLUMN motto TEXT";

        assert!(migrate(&mut sqlite, &[MIGRATIONS, &[add_column, "NONSENSE"]].concat()).is_err());
        assert_eq!(version(&sqlite), Ok(released));

        for _ in 0..2 {
            migrate(&mut sqlite, &[MIGRATIONS, &[add_column]].concat()).unwrap();
            assert_eq!(version(&sqlite), Ok(released + 1));
        }
    }
}
