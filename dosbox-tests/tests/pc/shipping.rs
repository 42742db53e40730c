//! What `cargo dist` writes.

use dosbox_tests::{GAME, Pc, floppy};
use std::io::{Cursor, Read};
use std::process::Command;
use std::sync::LazyLock;
use xtask::{dist, play, tools};

static FILES: LazyLock<Vec<floppy::File>> = LazyLock::new(|| dist::files(&GAME).unwrap());
const IMAGES: [(&str, usize); 3] =
    [("FIRE360.IMG", 360), ("FIRE720.IMG", 720), ("FIRE1440.IMG", 1440)];

fn shipped(name: &str) -> Vec<u8> {
    FILES.iter().find(|file| file.0 == name).expect(name).1.clone()
}

/// What a tool prints when its arguments are followed by an image, and then by `after`.
fn inspect(tool: &str, argument: &str, image: &[u8], after: Option<&str>) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, image).unwrap();
    let tool = tools::find(tool).expect("`cargo verify` installs dosfstools and mtools");
    let output = Command::new(tool).arg(argument).arg(file.path()).args(after).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    output.stdout
}

pub fn fsck(image: &[u8]) {
    inspect("fsck.fat", "-n", image, None);
}

#[test]
fn each_image_is_a_sound_floppy_that_plays() {
    for (name, kilobytes) in IMAGES {
        let image = shipped(name);
        assert_eq!(image.len(), kilobytes * 1024);
        fsck(&image);
        assert_eq!(inspect("mtype", "-i", &image, Some("::YINIT.EXE")), GAME.file);
        let mut dos = Pc::new().disk(image).run("YINIT");
        assert!(dos.is_running() && !dos.text().trim().is_empty());
        assert!(dos.file("MANUAL.TXT").unwrap().starts_with(b"By Fire & Sword"));
    }
}

#[test]
fn booting_the_floppy_says_what_to_do() {
    // The BIOS would load the sector at 0:7C00h. Here a COM file does.
    let mut loader = vec![
        0xBE, 0x13, 0x01, // mov si, sector
        0x6A, 0x00, 0x07, // push 0; pop es
        0xBF, 0x00, 0x7C, // mov di, 7C00h
        0xB9, 0x00, 0x02, // mov cx, 512
        0xF3, 0xA4, // rep movsb
        0xEA, 0x00, 0x7C, 0x00, 0x00, // jmp 0:7C00h
    ];
    loader.extend(&shipped("FIRE360.IMG")[..512]);
    let dos = Pc::new().first("loadfix -64").file("BOOT.COM", loader).run("BOOT.COM");
    assert!(
        dos.shows("This disk has no DOS on it.") && dos.shows("type A:YINIT"),
        "{}",
        dos.text()
    );
    assert!(dos.text().trim_end().ends_with("press a key."));
}

#[test]
fn the_zip_holds_the_game_its_texts_and_settings_that_start_it() {
    let mut zip = zip::ZipArchive::new(Cursor::new(shipped("fire-and-sword.zip"))).unwrap();
    let mut read = |name| {
        let mut bytes = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    assert_eq!(read("YINIT.EXE"), GAME.file);
    assert!(read("dosbox.conf").ends_with(b"mount c .\r\nc:\r\nYINIT\r\n"));
    for (name, columns) in [("MANUAL.TXT", 80), ("FILE_ID.DIZ", 45)] {
        for line in read(name).split_inclusive(|&byte| byte == b'\n') {
            assert!(
                line.ends_with(b"\r\n") && line.len() - 2 <= columns,
                "{}",
                line.escape_ascii()
            );
        }
    }
}

#[test]
fn the_settings_of_cargo_play_start_the_game_in_its_folder() {
    let directory = tempfile::tempdir().unwrap();
    let options = ["/WATCH", "/FAST", "/TURNS:1", "/REPORT:RUN.CSV"];
    play::prepare(directory.path(), &dist::disk_files(&GAME).unwrap(), &options).unwrap();
    let settings = directory.path().join(play::SETTINGS);
    std::fs::write(&settings, [std::fs::read(&settings).unwrap(), b"exit\n".into()].concat())
        .unwrap();
    let mut dosbox = Command::new("timeout");
    dosbox.args(["120", tools::DOSBOX.0, "-conf", play::SETTINGS]).current_dir(&directory);
    dosbox.envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")]);
    assert!(dosbox.env("HOME", directory.path()).output().unwrap().status.success());
    let report = std::fs::read(directory.path().join(play::GAME_FOLDER).join("RUN.CSV")).unwrap();
    assert!(report.starts_with(b"turn,"));
}

#[test]
fn it_starts_from_another_drive() {
    assert!(Pc::new().first("y:").run("A:\\YINIT").is_running());
}

#[test]
fn a_second_run_gives_the_same_bytes_and_no_path_is_in_them() {
    let again = xtask::compile::build(xtask::compile::GAME).unwrap();
    assert!(dist::files(&again).unwrap() == *FILES);
    for trace in [xtask::root().to_str().unwrap(), "src/", "rustlib", ".cargo"] {
        assert!(!GAME.file.windows(trace.len()).any(|it| it == trace.as_bytes()), "{trace}");
    }
}
