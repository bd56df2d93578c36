//! Writing a whole file without losing the one that may be there.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Why a file was not written. Whatever was at its path is unchanged.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// There is a file, and replacing it was not asked for.
    #[error("{0:?} already exists; choose another name, or add --force to replace it")]
    Exists(PathBuf),
    /// The path is a folder.
    #[error("{0:?} is a folder; give the name of a file")]
    Folder(PathBuf),
    /// Another program holds the file's lock.
    #[error("{0:?} is in use by another snl; quit that one first")]
    InUse(PathBuf),
    /// The system refused.
    #[error("cannot write {path:?}: {cause}; {}", fix_for(cause))]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl WriteError {
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }
}

fn fix_for(cause: &io::Error) -> &'static str {
    match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "free some space and try again"
        }
        ErrorKind::NotFound => "create its folder first",
        _ => "choose a place that you can write to",
    }
}

/// Fails as [`create`] would on what is at `path` now, so that long work is not done in vain.
pub fn check_free(path: &Path, replace: bool) -> Result<(), WriteError> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(WriteError::Folder(path.into())),
        Ok(_) if !replace => Err(WriteError::Exists(path.into())),
        _ => Ok(()),
    }
}

/// Puts `bytes` at `path`, whole or not at all, and returns the file, open and locked.
pub fn create(path: &Path, bytes: &[u8], replace: bool) -> Result<File, WriteError> {
    check_free(path, replace)?;
    let io = WriteError::io(path);
    if path.exists() && !path.is_file() {
        // A device or a pipe is written to; renaming over it would destroy it.
        let mut device = File::options().write(true).open(path).map_err(&io)?;
        return device.write_all(bytes).map(|()| device).map_err(io);
    }
    // Through a symbolic link, the file to replace is the one that it points to.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(&io)?;
    let _replaced = match File::options().write(true).open(&target) {
        Ok(old) => Some(lock(old, path)?),
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(cause) => return Err(io(cause)),
    };

    let open = |temporary: &Path| File::options().append(true).create_new(true).open(temporary);
    let folder = target.parent().unwrap_or(&target);
    let mut new = tempfile::Builder::new().prefix(".snl").make_in(folder, open).map_err(&io)?;
    let file = new.as_file_mut();
    file.lock().and_then(|()| file.write_all(bytes)).and_then(|()| file.sync_all()).map_err(&io)?;
    let kept = if replace { new.persist(&target) } else { new.persist_noclobber(&target) };
    kept.map_err(|failure| match failure.error.kind() {
        ErrorKind::AlreadyExists => WriteError::Exists(path.into()),
        _ => io(failure.error),
    })
}

pub(crate) fn lock(file: File, path: &Path) -> Result<File, WriteError> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(WriteError::InUse(path.into())),
        Err(TryLockError::Error(cause)) => Err(WriteError::io(path)(cause)),
    }
}
