//! Reads record files up to a size limit, and writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Format, Record, RecordError};

pub const MAX_BYTES: u64 = Record::MAX_BYTES as u64;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    ensure!(!metadata.is_dir(), "this is a directory, not a record file");
    ensure!(metadata.len() <= MAX_BYTES, RecordError::TooLarge);
    read_to_end(File::open(path)?)
}

/// Everything that a stream holds. A pipe does not tell its length, so the limit applies here too.
pub fn read_to_end(stream: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, RecordError::TooLarge);
    Ok(bytes)
}

/// The format that a file's name asks for.
pub fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}

/// Whether two paths lead to one existing file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Creates or replaces a file. If that fails, whatever was there stays.
pub fn write(path: &Path, text: &str) -> Result<()> {
    replace(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, text: &str) -> Result<()> {
    let (target, permissions) = match fs::metadata(path) {
        // A device or a pipe must be written to, not swapped for a file.
        Ok(old) if !old.is_file() => return Ok(fs::write(path, text)?),
        Ok(old) if old.permissions().readonly() => bail!("the file is read-only"),
        // A symbolic link stays, and its target is replaced.
        Ok(old) => (path.canonicalize()?, Some(old.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error.into()),
    };
    let directory = target.parent().filter(|parent| parent.is_dir());
    // The draft is opened as any new file is, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new()
        .make_in(directory.context("no such directory")?, |draft| File::create_new(draft))?;
    let file = draft.as_file_mut();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}
