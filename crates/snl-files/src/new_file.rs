//! Writing a whole file without losing the one that may be there.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use snl_words::{Message, message};

use crate::printable;

/// Why a file was not written. Whatever was at its path is unchanged.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum WriteError {
    /// There is a file, and replacing it was not asked for.
    Exists(PathBuf),
    /// The path is a folder.
    Folder(PathBuf),
    /// Another program holds the file's lock.
    InUse(PathBuf),
    /// The system refused.
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl WriteError {
    /// The cause and the fix.
    pub fn message(&self) -> Message {
        match self {
            Self::Exists(path) => message!("file-exists", file = printable::path(path)),
            Self::Folder(path) => message!("file-is-a-folder", file = printable::path(path)),
            Self::InUse(path) => message!("file-in-use", file = printable::path(path)),
            Self::Io { path, cause } => {
                let (file, kind, cause) = (printable::path(path), cause.kind(), cause.to_string());
                match kind {
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                        message!("file-no-space", file = file, cause = cause)
                    }
                    ErrorKind::NotFound => message!("file-no-folder", file = file, cause = cause),
                    _ => message!("file-not-written", file = file, cause = cause),
                }
            }
        }
    }

    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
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

/// Puts `bytes` at `path`, whole or not at all, and returns the file, open at its end and locked.
///
/// A file that is replaced keeps its permissions.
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
    let old = match File::options().write(true).open(&target) {
        Ok(old) => Some(lock(old, path)?),
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(cause) => return Err(io(cause)),
    };

    // Windows will neither lock nor shorten a file that is opened to append.
    let open = |temporary: &Path| File::options().write(true).create_new(true).open(temporary);
    let folder = target.parent().unwrap_or(&target);
    let new = tempfile::Builder::new().prefix(".snl").make_in(folder, open).map_err(&io)?;
    let (file, temporary) = new.into_parts();
    let mut file = lock(file, path)?;
    if let Some(old) = &old {
        let permissions = old.metadata().map_err(&io)?.permissions();
        // A disk with no permissions of its own may refuse to set any.
        if permissions != file.metadata().map_err(&io)?.permissions() {
            file.set_permissions(permissions).map_err(&io)?;
        }
    }
    file.write_all(bytes).and_then(|()| where_supported(file.sync_all())).map_err(&io)?;
    // Windows cannot rename over a file that is open.
    let _held = old.filter(|_| !cfg!(windows));
    let kept =
        if replace { temporary.persist(&target) } else { temporary.persist_noclobber(&target) };
    kept.map_err(|failure| match failure.error.kind() {
        ErrorKind::AlreadyExists => WriteError::Exists(path.into()),
        _ => io(failure.error),
    })?;
    // The new name outlives a power cut once the folder is synced. The file is in place whether or
    // not that works, and on Windows a folder does not open.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(file)
}

/// Passes over the refusal of a pipe, a device or a network share that cannot sync or lock at all.
pub fn where_supported(done: io::Result<()>) -> io::Result<()> {
    // On macOS `ENOTSUP` is not `EOPNOTSUPP`, and has no kind of its own. A share may say `ENOTTY`.
    const APPLE_CODES: [i32; 2] = [45, 25];
    done.or_else(|cause| {
        let by_code = cfg!(target_vendor = "apple")
            && cause.raw_os_error().is_some_and(|code| APPLE_CODES.contains(&code));
        let by_kind = matches!(cause.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput);
        if by_code || by_kind { Ok(()) } else { Err(cause) }
    })
}

pub(crate) fn lock(file: File, path: &Path) -> Result<File, WriteError> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(WriteError::InUse(path.into())),
        Err(TryLockError::Error(cause)) => {
            where_supported(Err(cause)).map(|()| file).map_err(WriteError::io(path))
        }
    }
}
