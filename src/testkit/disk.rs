//! A disk in memory that follows DOS's rules, and fails on request.

use crate::machine::{File, FileError};
use crate::ports::hosted::printable;
use std::collections::{BTreeMap, BTreeSet};
use std::string::String;
use std::vec::Vec;

/// What can befall one operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// It fails and does nothing.
    Fails(FileError),
    /// It fails, yet takes effect; a write is torn in half.
    FailsLate(FileError),
    /// The power goes just before it.
    Cut,
    /// The power goes as it takes effect; a write is torn in half.
    CutLate,
}

#[derive(Clone, Debug)]
struct Handle {
    name: String,
    /// How far it has been read; `None` if it is being written.
    position: Option<usize>,
}

/// Files are named in capitals, with `/` after a drive or a directory: `B/GAME1.SAV`.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The drives and directories beside the current one, such as `B`.
    pub places: BTreeSet<String>,
    pub read_only: BTreeSet<String>,
    /// The bytes that each place holds; `None` is plenty.
    pub capacity: Option<usize>,
    /// Whether the current place is write-protected. The others never are.
    pub protected: bool,
    /// How many operations have been asked for.
    pub operations: usize,
    /// What befalls the operation that finds [`Disk::operations`] at this number.
    pub mishap: Option<(usize, Mishap)>,
    /// Whether a power cut leaves it inconsistent, as it does a floppy.
    pub is_fat: bool,
    /// Whether paths and text files are as on DOS.
    pub is_dos: bool,
    /// The current directory's name, for the screen.
    pub directory: String,
    /// Files whose clusters count as free. The next file to be written takes them.
    dangling: BTreeSet<String>,
    /// Pairs of names on one chain of clusters. Removing either cuts short the other.
    twins: Vec<[String; 2]>,
    handles: BTreeMap<u16, Handle>,
    powerless: bool,
}

pub type Outcome<T> = Result<T, FileError>;

fn place_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(place, _)| place)
}

impl Disk {
    pub fn open_files(&self) -> usize {
        self.handles.len()
    }

    /// Brings the power back, and forgets any mishap still to come.
    pub fn restart(&mut self) {
        self.powerless = false;
        self.mishap = None;
    }

    /// Whether the power has gone, and not been brought back.
    pub fn is_powerless(&self) -> bool {
        self.powerless
    }

    /// Runs one operation, telling it whether it is torn.
    fn operate<T>(&mut self, act: impl FnOnce(&mut Disk, bool) -> Outcome<T>) -> Outcome<T> {
        let mishap = self.mishap.filter(|&(at, _)| at == self.operations).map(|(_, mishap)| mishap);
        self.operations += 1;
        if self.powerless {
            return Err(FileError::Faulty);
        }
        let Some(mishap) = mishap else { return act(self, false) };
        if matches!(mishap, Mishap::FailsLate(_) | Mishap::CutLate) {
            let before = self.handles.clone();
            let _ = act(self, true);
            self.handles.retain(|number, _| before.contains_key(number));
        }
        if let Mishap::Fails(error) | Mishap::FailsLate(error) = mishap {
            return Err(error);
        }
        self.powerless = true;
        while let Some((number, _)) = self.handles.first_key_value() {
            self.abandon(File(*number));
        }
        Err(FileError::Faulty)
    }

    /// Ends a file that was not closed well. The last of what was written never reaches the disk.
    fn abandon(&mut self, file: File) {
        if let Some(Handle { name, position: None }) = self.handles.remove(&file.0) {
            self.cut_short(&name);
            if self.is_fat {
                self.dangling.insert(name);
            }
        }
    }

    fn cut_short(&mut self, name: &str) {
        if let Some(bytes) = self.files.get_mut(name) {
            bytes.truncate(bytes.len() * 3 / 4);
        }
    }

    /// Frees a file's clusters, whoever else may hold them.
    fn free_clusters(&mut self, name: &str) {
        self.dangling.remove(name);
        let pairs: Vec<_> =
            self.twins.extract_if(.., |pair| pair.iter().any(|it| it == name)).collect();
        for other in pairs.into_iter().flatten().filter(|other| other != name) {
            self.cut_short(&other);
            self.dangling.insert(other);
        }
    }

    /// Carries what is known of a file over to its new name.
    fn follow(&mut self, from: &str, to: &str) {
        for set in [&mut self.read_only, &mut self.dangling] {
            if set.remove(from) {
                set.insert(to.into());
            }
        }
        let names = self.twins.iter_mut().flatten();
        names.filter(|name| *name == from).for_each(|name| *name = to.into());
    }

    fn name(&self, path: &[u8]) -> Outcome<String> {
        let name = printable(path).to_uppercase().replace([':', '\\'], "/").replace("//", "/");
        let place = place_of(&name);
        (place.is_empty() || self.places.contains(place)).then_some(name).ok_or(FileError::NoPlace)
    }

    fn existing(&self, path: &[u8]) -> Outcome<String> {
        Some(self.name(path)?)
            .filter(|name| self.files.contains_key(name))
            .ok_or(FileError::Missing)
    }

    fn may_change(&self, name: &str) -> Outcome<()> {
        if self.protected && place_of(name).is_empty() {
            Err(FileError::WriteProtected)
        } else if self.read_only.contains(name) {
            Err(FileError::Denied)
        } else {
            Ok(())
        }
    }

    fn room(&self, name: &str) -> usize {
        let neighbours = self.files.iter().filter(|(other, _)| place_of(other) == place_of(name));
        let used = neighbours.map(|(_, bytes)| bytes.len()).sum();
        self.capacity.unwrap_or(1 << 30).saturating_sub(used)
    }

    fn hand_out(&mut self, name: String, position: Option<usize>) -> Outcome<File> {
        // A DOS program has 20 handles, and the first 5 are taken.
        let free = (5..20).find(|number| !self.handles.contains_key(number));
        let number = free.ok_or(FileError::Faulty)?;
        self.handles.insert(number, Handle { name, position });
        Ok(File(number))
    }

    pub(super) fn open(&mut self, path: &[u8]) -> Outcome<File> {
        self.operate(|disk, _| disk.hand_out(disk.existing(path)?, Some(0)))
    }

    pub(super) fn create(&mut self, path: &[u8]) -> Outcome<File> {
        self.operate(|disk, _| {
            let name = disk.name(path)?;
            disk.may_change(&name)?;
            disk.free_clusters(&name);
            disk.files.insert(name.clone(), Vec::new());
            disk.hand_out(name, None)
        })
    }

    pub(super) fn append(&mut self, path: &[u8], length: u32) -> Outcome<File> {
        self.operate(|disk, _| {
            let name = disk.existing(path)?;
            disk.may_change(&name)?;
            if disk.files[&name].len() != length as usize {
                return Err(FileError::Missing);
            }
            disk.hand_out(name, None)
        })
    }

    pub(super) fn read(&mut self, file: File, bytes: &mut [u8]) -> Outcome<usize> {
        self.operate(|disk, _| {
            let handle = disk.handles.get_mut(&file.0).expect("the file is open");
            let position = handle.position.as_mut().expect("the file is open to read");
            let rest = &disk.files[&handle.name][*position..];
            let length = rest.len().min(bytes.len());
            bytes[..length].copy_from_slice(&rest[..length]);
            *position += length;
            Ok(length)
        })
    }

    pub(super) fn write(&mut self, file: File, bytes: &[u8]) -> Outcome<()> {
        self.operate(|disk, torn| {
            let Handle { name, position } = disk.handles[&file.0].clone();
            assert_eq!(position, None, "the file is open to write");
            let length = disk.room(&name).min(if torn { bytes.len() / 2 } else { bytes.len() });
            disk.files.entry(name).or_default().extend(&bytes[..length]);
            if length == bytes.len() { Ok(()) } else { Err(FileError::Full) }
        })
    }

    pub(super) fn close(&mut self, file: File) -> Outcome<()> {
        let closed = self.operate(|disk, _| {
            let handle = disk.handles.remove(&file.0).expect("the file is open");
            if handle.position.is_none() {
                for other in core::mem::take(&mut disk.dangling) {
                    disk.twins.push([other, handle.name.clone()]);
                }
            }
            Ok(())
        });
        self.abandon(file);
        closed
    }

    pub(super) fn rename(&mut self, from: &[u8], to: &[u8]) -> Outcome<()> {
        self.operate(|disk, torn| {
            let (from, to) = (disk.existing(from)?, disk.name(to)?);
            disk.may_change(&to)?;
            if disk.files.contains_key(&to) {
                return Err(FileError::Denied);
            }
            disk.files.insert(to.clone(), disk.files[&from].clone());
            if torn && disk.is_fat {
                disk.twins.push([from, to]);
            } else {
                disk.files.remove(&from);
                disk.follow(&from, &to);
            }
            Ok(())
        })
    }

    pub(super) fn remove(&mut self, path: &[u8]) -> Outcome<()> {
        self.operate(|disk, torn| {
            let name = disk.existing(path)?;
            disk.may_change(&name)?;
            disk.free_clusters(&name);
            if torn && disk.is_fat {
                disk.cut_short(&name);
                disk.dangling.insert(name);
            } else {
                disk.files.remove(&name);
            }
            Ok(())
        })
    }

    pub(super) fn nth_file(
        &mut self,
        directory: &[u8],
        extension: &str,
        nth: u8,
    ) -> Outcome<String> {
        self.operate(|disk, _| {
            let prefix = disk.name(directory)?;
            let names = disk.files.keys().filter_map(|name| name.strip_prefix(&prefix));
            let has_extension =
                |name: &&str| name.rsplit_once('.').is_some_and(|it| it.1 == extension);
            let mut names = names.filter(|name| !name.contains('/')).filter(has_extension);
            names.nth(nth.into()).map(String::from).ok_or(FileError::Missing)
        })
    }

    pub(super) fn may_have_strays(&mut self, path: &[u8]) -> bool {
        let found = self.operate(|disk, _| {
            let name = disk.name(path)?;
            let stem = name.trim_end_matches(|letter| letter != '.');
            Ok(disk.files.keys().any(|other| other.starts_with(stem) && other.ends_with('~')))
        });
        found != Ok(false)
    }

    pub(super) fn free_space(&mut self, path: &[u8]) -> Outcome<u32> {
        self.operate(|disk, _| Ok(disk.room(&disk.name(path)?) as u32))
    }
}
