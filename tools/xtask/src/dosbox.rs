//! Finds a DOSBox to play in. Any of its three branches will do.

use crate::tools::{self, DOSBOX, Tool};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const PROGRAMS: [&str; 3] = ["dosbox", "dosbox-staging", "dosbox-x"];
/// Where the installers for macOS and Windows put it, within a folder of applications. None of
/// them puts anything on the PATH.
const APPLICATIONS: [&str; 5] = [
    "DOSBox Staging.app/Contents/MacOS/dosbox",
    "DOSBox.app/Contents/MacOS/DOSBox",
    "dosbox-x.app/Contents/MacOS/dosbox-x",
    "DOSBox Staging/dosbox.exe",
    "DOSBox-0.74-3/DOSBox.exe",
];
/// Homebrew no longer has DOSBox 0.74.
const ON_MACOS: Tool = ("dosbox-staging", "dosbox-staging");

fn application_folders() -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from("/Applications")];
    folders.extend(std::env::home_dir().map(|home| home.join("Applications")));
    let on_windows = ["ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(std::env::var_os);
    folders.extend(on_windows.map(PathBuf::from));
    folders
}

fn application_in(folder: &Path) -> Option<PathBuf> {
    APPLICATIONS.iter().map(|path| folder.join(path)).find(|program| program.is_file())
}

fn find() -> Option<PathBuf> {
    let on_path = PROGRAMS.into_iter().find_map(tools::find);
    on_path.or_else(|| application_folders().iter().find_map(|folder| application_in(folder)))
}

/// The program that the variable `DOSBOX` names, or one that is installed, or else a new one.
pub fn find_or_install() -> Result<PathBuf> {
    if let Some(named) = std::env::var_os("DOSBOX").filter(|name| !name.is_empty()) {
        let named = PathBuf::from(named);
        return Ok(named.canonicalize().unwrap_or(named));
    }
    let advice = "no DOSBox was found. Install DOSBox, DOSBox Staging or DOSBox-X, or set DOSBOX \
                  to the path of its program";
    if find().is_none() {
        let tool = if cfg!(target_os = "macos") { ON_MACOS } else { DOSBOX };
        tools::install(&[tool]).context(advice)?;
    }
    find().context(advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_application_of_macos_is_found_by_the_program_inside_it() {
        let folder = tempfile::tempdir().unwrap();
        let inside = folder.path().join("DOSBox Staging.app/Contents/MacOS");
        std::fs::create_dir_all(&inside).unwrap();
        assert_eq!(application_in(folder.path()), None);
        std::fs::write(inside.join("dosbox"), "").unwrap();
        assert_eq!(application_in(folder.path()), Some(inside.join("dosbox")));
    }
}
