//! What is shipped: the EXE, three floppies and a zip.

use crate::floppy::{self, File, K360, K720, K1440};
use crate::manual;
use anyhow::{Context, Result, ensure};
use linker::pack::Exe;
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

const KB: usize = 1024;
pub const LARGEST_EXE: usize = 256 * KB;
pub const FREE_MEMORY: usize = 450 * KB;
/// The autosave, two saves and one being written; the preferences and the hall of fame.
const ROOM_TO_PLAY: usize = 4 * 18 * KB + 2 * K360.cluster_bytes;

/// DOSBox's settings, without the commands that start the game.
pub const DOSBOX_SETTINGS: &str = include_str!("../dosbox.conf");

/// The files on every floppy, the EXE first.
pub fn disk_files(exe: &Exe) -> Result<Vec<File>> {
    let manual = std::fs::read_to_string(crate::root().join("docs/manual.md"))?;
    let manual = manual::to_dos_text(&manual).context("in docs/manual.md")?;
    Ok(vec![("YINIT.EXE".into(), exe.file.clone()), ("MANUAL.TXT".into(), manual)])
}

/// The files of `target/dist`.
pub fn files(exe: &Exe) -> Result<Vec<File>> {
    let mut on_disk = disk_files(exe)?;
    let mut files = vec![on_disk[0].clone()];
    for format in [K360, K720, K1440] {
        files.push((format!("FIRE{}.IMG", format.kilobytes), format.image(&on_disk)?));
    }
    let settings = format!("{DOSBOX_SETTINGS}mount c .\nc:\nYINIT\n");
    on_disk.push(("FILE_ID.DIZ".into(), manual::encode(include_str!("../FILE_ID.DIZ"))?));
    on_disk.push(("dosbox.conf".into(), manual::encode(&settings)?));
    files.push(("fire-and-sword.zip".into(), zip(&on_disk)?));
    Ok(files)
}

fn zip(files: &[File]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(Default::default()))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Fails if the game has outgrown its promises. Otherwise it says how near they are.
pub fn check_limits(on_disk: &[File], memory: usize) -> Result<String> {
    let bytes = on_disk[0].1.len();
    ensure!(bytes <= LARGEST_EXE, "YINIT.EXE has {bytes} bytes, and may have {LARGEST_EXE}");
    ensure!(
        memory <= FREE_MEMORY,
        "YINIT.EXE needs {memory} bytes of memory, and may need {FREE_MEMORY}"
    );
    let free = floppy::free_bytes(&K360.image(on_disk)?)?;
    ensure!(
        free >= ROOM_TO_PLAY,
        "the 360K disk has {free} bytes free, and saves need {ROOM_TO_PLAY}"
    );
    Ok(format!(
        "It needs {} KB of memory, and leaves {} KB of the 360K disk.",
        memory.div_ceil(KB),
        free / KB
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_is_enforced() {
        let check = |bytes: usize, memory: usize, manual: usize| {
            let files = [("YINIT.EXE", bytes), ("MANUAL.TXT", manual)];
            let files = files.map(|(name, bytes)| (name.to_owned(), vec![0; bytes]));
            check_limits(&files, memory).unwrap_or_else(|error| error.to_string())
        };
        assert!(check(256 * KB, 450 * KB, 24 * KB).ends_with("leaves 74 KB of the 360K disk."));
        assert!(check(256 * KB + 1, 450 * KB, 0).contains("may have 262144"));
        assert!(check(256 * KB, 450 * KB + 1, 0).contains("may need 460800"));
        assert!(check(256 * KB, 450 * KB, 24 * KB + 1).contains("saves need 75776"));
    }
}
