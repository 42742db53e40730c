//! The root directory of a 360K floppy in drive A:, kept in memory. It takes no time.

use std::collections::BTreeMap;

pub const CLUSTER_BYTES: usize = 1024;
pub const CLUSTERS: usize = 354;
/// DOS keeps the first five handles for devices.
const FIRST_HANDLE: u16 = 5;
const HANDLES: u16 = 20;

/// One of DOS's error codes.
pub type Error = u16;
pub const NO_FILE: Error = 2;
const NO_PATH: Error = 3;
const NO_HANDLE_LEFT: Error = 4;
const DENIED: Error = 5;
const BAD_HANDLE: Error = 6;

struct Open {
    name: String,
    position: usize,
}

#[derive(Default)]
pub struct Disk {
    /// By their names in capitals.
    pub files: BTreeMap<String, Vec<u8>>,
    open: BTreeMap<u16, Open>,
}

/// The file's name in a path, which may start with the drive and the root.
pub fn file_name(path: &[u8]) -> Result<String, Error> {
    let path: String = path.iter().map(|byte| char::from(byte.to_ascii_uppercase())).collect();
    let path = path.strip_prefix("A:").unwrap_or(&path);
    let name = path.strip_prefix('\\').unwrap_or(path);
    if name.is_empty() || name.contains([':', '\\', '/']) {
        return Err(NO_PATH);
    }
    Ok(name.to_owned())
}

/// A name as a directory holds it, eight letters and three, with `?` for each that a `*` covers.
fn padded(name: &str) -> String {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let pad = |part: &str, width| format!("{:width$.width$}", part.replace('*', "????????"));
    pad(stem, 8) + &pad(extension, 3)
}

impl Disk {
    /// The names that fit a pattern.
    pub(crate) fn matching(&self, pattern: &str) -> impl DoubleEndedIterator<Item = String> {
        let pattern = padded(pattern);
        let fits = move |name: &&String| {
            padded(name)
                .chars()
                .zip(pattern.chars())
                .all(|(is, wanted)| wanted == '?' || wanted == is)
        };
        self.files.keys().filter(fits).cloned()
    }

    pub fn free_clusters(&self) -> usize {
        let used = self.files.values().map(|bytes| bytes.len().div_ceil(CLUSTER_BYTES));
        CLUSTERS.saturating_sub(used.sum())
    }

    pub(crate) fn open(&mut self, name: String) -> Result<u16, Error> {
        if !self.files.contains_key(&name) {
            return Err(NO_FILE);
        }
        let mut free = (FIRST_HANDLE..HANDLES).filter(|handle| !self.open.contains_key(handle));
        let handle = free.next().ok_or(NO_HANDLE_LEFT)?;
        self.open.insert(handle, Open { name, position: 0 });
        Ok(handle)
    }

    pub(crate) fn create(&mut self, name: String) -> Result<u16, Error> {
        self.files.insert(name.clone(), Vec::new());
        self.open(name)
    }

    pub(crate) fn close(&mut self, handle: u16) -> Result<(), Error> {
        self.open.remove(&handle).map(drop).ok_or(BAD_HANDLE)
    }

    pub(crate) fn close_all(&mut self) {
        self.open.clear();
    }

    /// An open file's bytes, and its position.
    fn file(&mut self, handle: u16) -> Result<(&mut Vec<u8>, &mut usize), Error> {
        let open = self.open.get_mut(&handle).ok_or(BAD_HANDLE)?;
        Ok((self.files.get_mut(&open.name).ok_or(DENIED)?, &mut open.position))
    }

    pub(crate) fn read(&mut self, handle: u16, length: usize) -> Result<Vec<u8>, Error> {
        let (file, position) = self.file(handle)?;
        let bytes: Vec<u8> = file.iter().skip(*position).take(length).copied().collect();
        *position += bytes.len();
        Ok(bytes)
    }

    /// Writes what fits, and tells how much that was. Writing nothing cuts the file short.
    pub(crate) fn write(&mut self, handle: u16, bytes: &[u8]) -> Result<usize, Error> {
        let free = self.free_clusters() * CLUSTER_BYTES;
        let (file, position) = self.file(handle)?;
        let room = (file.len().next_multiple_of(CLUSTER_BYTES) + free).saturating_sub(*position);
        let length = bytes.len().min(room);
        let end = *position + length;
        if bytes.is_empty() || end > file.len() {
            file.resize(end, 0);
        }
        file[*position..end].copy_from_slice(&bytes[..length]);
        *position = end;
        Ok(length)
    }

    /// Moves from the start, the position or the end, as `origin` is 0, 1 or 2.
    pub(crate) fn seek(&mut self, handle: u16, origin: u8, by: i32) -> Result<usize, Error> {
        let (file, position) = self.file(handle)?;
        let from = [0, *position, file.len()][usize::from(origin)];
        *position = from.saturating_add_signed(by as isize);
        Ok(*position)
    }

    pub(crate) fn remove(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        self.files.remove(name).ok_or(NO_FILE)
    }

    pub(crate) fn rename(&mut self, from: &str, to: String) -> Result<(), Error> {
        if self.files.contains_key(from) && self.files.contains_key(&to) {
            return Err(DENIED);
        }
        let bytes = self.remove(from)?;
        self.files.insert(to, bytes);
        Ok(())
    }
}
