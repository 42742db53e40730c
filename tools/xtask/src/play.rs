//! `cargo play`: the game in DOSBox, with a folder of the host as its drive.
//!
//! DOSBox holds back writes to a floppy's image, and leaves it broken if it is killed. A folder
//! cannot be broken in that way.

use crate::dist::DOSBOX_SETTINGS;
use crate::floppy::{self, File};
use crate::manual;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The folder that DOS sees as drive A:.
pub const GAME_FOLDER: &str = "game";
pub const SETTINGS: &str = "dosbox.conf";
/// The floppy on which version 1.0 kept the saves.
const FLOPPY: &str = "FIRE360.IMG";

/// Makes `directory` ready for DOSBox to start in, and gives what the player should be told.
pub fn prepare(directory: &Path, game: &[File], options: &[&str]) -> Result<Vec<String>> {
    let settings = settings(options)?;
    let folder = directory.join(GAME_FOLDER);
    let mut news = Vec::new();
    let floppy = directory.join(FLOPPY);
    if floppy.exists() {
        news = bring_along(&floppy, &folder, game)?;
    }
    for (name, bytes) in game {
        write_whole(&folder.join(name), bytes)?;
    }
    write_whole(&directory.join(SETTINGS), &settings)?;
    news.push(format!("Saves are kept in {}", folder.display()));
    Ok(news)
}

fn settings(options: &[&str]) -> Result<Vec<u8>> {
    let quote = |it: &&str| if it.contains(' ') { format!("\"{it}\"") } else { it.to_string() };
    let options = options.iter().map(quote).collect::<Vec<_>>().join(" ");
    // DOS's shell would take these for commands of its own, and `>` would empty a file.
    if let Some(sign) = options.chars().find(|&it| it.is_control() || "<>|%".contains(it)) {
        anyhow::bail!("DOS cannot pass {sign:?} to the game");
    }
    manual::encode(&format!("{DOSBOX_SETTINGS}mount a {GAME_FOLDER}\na:\nYINIT {options}\n"))
}

/// A file is either as it was or whole, whenever this is stopped.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_file_name("DRAFT.$$$");
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(&draft, bytes)?;
        fs::rename(&draft, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The first of `NAME`, `NAME2`, `NAME3` and so on that is not taken.
fn unused(directory: &Path, name: &str) -> PathBuf {
    let mut path = directory.join(name);
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = directory.join(format!("{name}{number}"));
    }
    path
}

/// Copies the player's files from the floppy, replacing nothing, and then puts the floppy aside.
fn bring_along(floppy: &Path, folder: &Path, game: &[File]) -> Result<Vec<String>> {
    let image = fs::read(floppy).with_context(|| format!("cannot read {}", floppy.display()))?;
    let mut found = match floppy::salvage(&image) {
        Ok(found) => found,
        Err(cause) => return Ok(vec![format!("{} cannot be read: {cause}", floppy.display())]),
    };
    found.files.retain(|(name, _)| game.iter().all(|(shipped, _)| shipped != name));

    let clashes = |(name, bytes): &File| {
        let path = folder.join(name);
        path.exists() && fs::read(path).ok().as_ref() != Some(bytes)
    };
    let has_clash = found.files.iter().any(clashes);
    let home = if has_clash { unused(folder, "FLOPPY") } else { folder.to_owned() };
    for (name, bytes) in &found.files {
        write_whole(&home.join(name), bytes)?;
    }
    let aside = unused(floppy.parent().unwrap_or(folder), "FIRE360.OLD");
    fs::rename(floppy, &aside).with_context(|| format!("cannot rename {}", floppy.display()))?;

    let (home, aside) = (home.display(), aside.display());
    let mut news =
        vec![format!("Your files on {FLOPPY} are now in {home}. The floppy is kept as {aside}.")];
    news.extend(found.damaged.iter().map(|name| format!("{name} is damaged on that floppy.")));
    Ok(news)
}

#[cfg(test)]
mod tests;
