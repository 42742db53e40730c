//! Computer lords play in the real EXE as they do on the host, turn by turn.

use dosbox_tests::{Dos, Pc};
use fire_and_sword::host::Machine;

/// Plays a watched game on both, and compares every figure of the reports but the times.
#[track_caller]
fn assert_plays_as_the_host(pc: Pc, options: &str) -> Dos {
    let options = format!("{options} /WATCH /FAST /REPORT:RUN.CSV");
    let mut host = Machine::default();
    assert_eq!(host.run(&options).code, 0);
    let mut dos = pc.run(&format!("YINIT {options}"));
    assert_eq!(dos.finish(), 0, "{}", dos.text());

    let on_host = without_times(&host.disk.files["RUN.CSV"]);
    let on_dos = without_times(&dos.file("RUN.CSV").unwrap());
    assert!(on_host.len() > 12 && on_host[0].contains("hash"), "{on_host:?}");
    for (dos_row, host_row) in on_dos.iter().zip(&on_host) {
        assert_eq!(dos_row, host_row, "{options}");
    }
    assert_eq!(on_dos.len(), on_host.len());
    dos
}

fn without_times(report: &[u8]) -> Vec<String> {
    let report = String::from_utf8_lossy(report);
    let headings = report.lines().next().unwrap();
    let column = headings.split(',').position(|heading| heading == "ms").unwrap();
    let without_time = |row: &str| {
        let mut fields: Vec<_> = row.split(',').collect();
        fields.remove(column);
        fields.join(",")
    };
    report.lines().map(without_time).collect()
}

#[test]
fn a_whole_default_game_on_the_8088() {
    assert_plays_as_the_host(Pc::xt(), "/SEED:1").sees("won on turn");
}

#[test]
fn the_first_turns_of_the_largest_game_on_the_8088() {
    let options = "/LORDS:6 /SIZE:5 /DIFFICULTY:5 /SKILL:hard /FIGURES /SEED:2 /TURNS:3";
    assert_plays_as_the_host(Pc::xt(), options);
}

#[test]
fn whole_games_of_hard_lords_on_the_largest_and_the_smallest_world_in_dosbox() {
    for world in ["/SIZE:5 /LORDS:6 /TERRAIN:forest", "/SIZE:1 /LORDS:3 /TERRAIN:alpine"] {
        let options = format!("{world} /DIFFICULTY:5 /SKILL:hard /FIGURES /SEED:3");
        assert_plays_as_the_host(Pc::new().cycles(50_000), &options).sees("won on turn");
    }
}
