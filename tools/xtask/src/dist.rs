//! What is shipped: the EXE, three floppies and a zip.

use crate::floppy::{self, File, K360, K720, K1440};
use crate::manual;
use anyhow::{Context, Result, ensure};
use linker::pack::Exe;
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

const KB: usize = 1024;
pub const LARGEST_EXE: usize = 200 * KB;
pub const FREE_MEMORY: usize = 450 * KB;
/// On the smallest floppy, for saves, letters and scenarios.
const ROOM_TO_PLAY: usize = 100 * KB;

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
    let mut files = vec![on_disk[0].clone(), ("YINIT.ELF".into(), exe.elf.clone())];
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

/// What the game takes, in bytes.
#[derive(Clone, Copy)]
pub struct Needs {
    exe: usize,
    memory: usize,
    free_on_floppy: usize,
    stack: usize,
    stack_room: usize,
}

impl Needs {
    pub fn of(exe: &Exe) -> Result<Needs> {
        Ok(Needs {
            exe: exe.file.len(),
            memory: exe.memory,
            free_on_floppy: floppy::free_bytes(&K360.image(&disk_files(exe)?)?)?,
            stack: exe.stack_need,
            stack_room: exe.stack_room,
        })
    }

    /// Fails if the game has outgrown its promises. Otherwise it says how near they are.
    pub fn check(self) -> Result<String> {
        let Needs { exe, memory, free_on_floppy: free, stack, stack_room } = self;
        let most_stack = stack_room * 3 / 4;
        ensure!(exe <= LARGEST_EXE, "YINIT.EXE has {exe} bytes, and may have {LARGEST_EXE}");
        ensure!(
            memory <= FREE_MEMORY,
            "YINIT.EXE needs {memory} bytes of memory, and may need {FREE_MEMORY}"
        );
        ensure!(
            free >= ROOM_TO_PLAY,
            "the 360K disk has {free} bytes free, and must have {ROOM_TO_PLAY}"
        );
        ensure!(
            stack <= most_stack,
            "the deepest calls need {stack} bytes of stack, and may need {most_stack}"
        );
        Ok(format!(
            "It needs {} KB of memory, and leaves {} KB of the 360K disk and {}% of the stack.",
            memory.div_ceil(KB),
            free / KB,
            100 * (stack_room - stack) / stack_room
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_is_enforced() {
        let check = |needs: Needs| needs.check().unwrap_or_else(|error| error.to_string());
        let most = Needs {
            exe: 200 * KB,
            memory: 450 * KB,
            free_on_floppy: 100 * KB,
            stack: 30_000,
            stack_room: 40_000,
        };
        assert!(check(most).ends_with("100 KB of the 360K disk and 25% of the stack."));
        assert!(check(Needs { exe: most.exe + 1, ..most }).contains("may have 204800"));
        assert!(check(Needs { memory: most.memory + 1, ..most }).contains("may need 460800"));
        assert!(check(Needs { free_on_floppy: 99 * KB, ..most }).contains("must have 102400"));
        assert!(check(Needs { stack: 30_001, ..most }).contains("may need 30000"));
    }
}
