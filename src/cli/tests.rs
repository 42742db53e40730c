use super::switches::{SWITCHES, Switch};
use super::*;
use crate::options::Stop;
use crate::rules::{Level, MAX_LORDS, Mix, Name, Seat, Setup, Skill};
use crate::storage::Slot;
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;
use std::string::String;
use std::vec::Vec;

fn dos(tail: &str) -> Options<'_> {
    Options::parse(tail.as_bytes()).unwrap()
}

/// Arguments are written with `|` between them.
fn unix(arguments: &str) -> Result<Options<'static>, Stop> {
    Options::parse_arguments(arguments.replace('|', "\0").leak().as_bytes())
}

fn complaint(result: Result<Options, Stop>) -> String {
    match result {
        Err(Stop::Bad(line)) => String::from_utf8_lossy(&line).into(),
        other => panic!("no complaint: {other:?}"),
    }
}

fn human(name: &[u8], level: Level) -> Option<Seat> {
    Some(Seat { name: Name::new(name).unwrap(), human: true, level })
}

#[test]
fn every_option_is_read() {
    let tail = " /SEED:4294967295 /LORDS:6 /SIZE:5 /TERRAIN:alpine /DIFFICULTY:4 /SKILL:easy \
        /FIGURES /WATCH /TURNS:300 /FAST /REPORT:B:\\RUN.CSV /MONO /QUIET /SNOW /C64\r";
    let expected = Options {
        seed: Some(u32::MAX),
        lords: Some(6),
        size: Some(5),
        mix: Some(Mix::Alpine),
        difficulty: Some(4),
        skill: Some(Skill::Easy),
        figures: true,
        players: [None; MAX_LORDS],
        load: None,
        watch: true,
        turns: Some(300),
        fast: true,
        report: Some(b"B:\\RUN.CSV"),
        mono: true,
        quiet: true,
        snow: true,
        c64: true,
    };
    assert_eq!(dos(tail), expected);
    assert_eq!(dos(&tail.replace(' ', "")), expected);
    assert_eq!(dos(" \t"), Options::default());
}

#[test]
fn all_spellings_are_the_same() {
    let expected = Options { size: Some(3), mono: true, ..Options::default() };
    for size in ["/SIZE:3", "/size=3", "-size 3", "--size 3", "--Size=03", "/SIZE: 3", "/size = 3"]
    {
        let line = std::format!("{size} /mono");
        assert_eq!(dos(&line), expected, "{line}");
        assert_eq!(unix(&line.replace(' ', "|")).unwrap(), expected, "{line}");
    }
    assert_eq!(unix("/MONO/SIZE:3").unwrap(), expected);
    assert_eq!(dos("/SIZE:1 /SIZE 3/MONO"), expected);
}

#[test]
fn a_name_may_have_spaces_and_a_level() {
    let anne = human(b"Anne Marie", Level::Master);
    for tail in [
        r#"/PLAYER:"Anne Marie",master"#,
        r#"/PLAYER:"Anne Marie,MASTER"/FAST"#,
        r#""/PLAYER:Anne Marie, m" /FAST"#,
        r#"--player "Anne Marie", master"#,
    ] {
        assert_eq!(dos(tail).players[0], anne, "{tail}");
    }
    assert_eq!(unix("--player|Anne Marie,|master").unwrap().players[0], anne);
    assert_eq!(dos("/PLAYER:Bo/PLAYER:\"A/B\"").players[1], human(b"A/B", Level::Novice));
}

#[test]
fn accents_arrive_in_either_encoding() {
    let expected = human(b"\x90lo\x8Bse", Level::Novice);
    assert_eq!(unix("/PLAYER:Éloïse").unwrap().players[0], expected);
    assert_eq!(Options::parse(b"/PLAYER:\x90lo\x8Bse").unwrap().players[0], expected);
    let pasted = unix("/PLAYER:D’Arc\u{A0}II").unwrap();
    assert_eq!(pasted.players[0], human(b"D'Arc II", Level::Novice));
    assert!(complaint(unix("/PLAYER:Łukasz")).contains("code page 437"));
}

#[test]
fn a_unix_path_keeps_its_slashes() {
    for path in ["/tmp/a b/é.csv", "out/fast", "/report/run.csv", "/fast.csv"] {
        for option in ["/REPORT:", "--report|", "--report=", "/FAST/report|"] {
            let options = unix(&std::format!("{option}{path}|/WATCH")).unwrap();
            assert_eq!((options.report, options.watch), (Some(path.as_bytes()), true));
        }
    }
    assert_eq!(complaint(unix("--report|/FAST")), "/REPORT takes the name of a file.");
}

#[test]
fn a_slot_is_a_digit_or_its_file() {
    for (tail, slot) in [
        ("/LOAD:0", Slot::Game(0)),
        ("/load game7.sav", Slot::Game(7)),
        ("/WATCH /LOAD:auto", Slot::Auto),
        ("/LOAD:AUTO.SAV", Slot::Auto),
    ] {
        assert_eq!(dos(tail).load, Some(slot));
    }
}

#[test]
fn a_complaint_says_what_is_allowed() {
    for (tail, expected) in [
        ("/SIZE:6", r#"/SIZE takes a number from 1 to 5, not "6"."#),
        ("/lords /fast", "/LORDS takes a number from 1 to 6."),
        ("/SEED:4294967296", r#"from 0 to 4294967295, not "4294967296"."#),
        ("--seed -1", r#"not "-1"."#),
        ("/TERRAIN:swamp", r#"/TERRAIN takes steppes, plains, alpine or forest, not "swamp"."#),
        ("/LOAD:10", r#"/LOAD takes a digit or AUTO, not "10"."#),
        ("/FAST:1", "/FAST takes no value."),
        ("/FASTER/MONO", r#""/FASTER" is not an option; /? or --help lists them."#),
        ("/PLAYER:Anne Marie", "A name with spaces needs quotes."),
        ("size=3", "lists them. An option begins with a slash: /SIZE."),
        ("/PLAYER:Anne help", "An option begins with a slash: /HELP."),
        ("GAME1.SAV", "To open that save, use /LOAD:GAME1.SAV."),
        ("/SIZE:2 large", r#""large" is not an option; /? or --help lists them."#),
        ("/PLAYER:Anne,king", r#"novice, intermediate or master, not "king"."#),
        ("/PLAYER", "/PLAYER: A lord needs a name."),
        ("/PLAYER:Bartholomeuss", "at most 12 characters."),
        ("/PLAYER:Anne /PLAYER:alan", "Anne has that initial; each lord needs his own."),
        ("/PLAYER:A/PLAYER:B/PLAYER:C/PLAYER:D/PLAYER:E/PLAYER:F/PLAYER:G", "six lords."),
        ("/PLAYER:A /PLAYER:B /LORDS:1", "raise it, or leave out a /PLAYER."),
        ("/TURNS:5", "/TURNS works only with /WATCH."),
        ("/WATCH /TURNS:0", r#"from 1 to 65535, not "0"."#),
        ("/WATCH /PLAYER:A", "leave out /PLAYER."),
        ("/MAIL /PLAYER:A", "two or more humans."),
        ("/MAIL:A.FSM /SIZE:2", "the set-up options."),
        ("/MAIL /WATCH", "or /WATCH."),
        ("bo-4821.fsm", "use /MAIL:bo-4821.fsm."),
        ("/LOAD:1 /FIGURES", "the set-up options."),
        ("/homage /LOAD:1", "the set-up options."),
        ("/LOAD:1 /PLAYER:A", "the set-up options."),
    ] {
        let said = complaint(Options::parse(tail.as_bytes()));
        assert!(said.ends_with(expected), "{tail}: {said}");
    }
}

#[test]
fn the_usage_names_every_option_and_fits_the_screen() {
    for tail in ["/?", "-h", "--help", "/SIZE:2 /HELP"] {
        assert!(matches!(Options::parse(tail.as_bytes()), Err(Stop::Usage)), "{tail}");
    }
    let usage = str::from_utf8(&USAGE).unwrap();
    for named in SWITCHES.iter().filter(|named| named.switch != Switch::Help) {
        assert!(usage.contains(named.name), "{}", named.name);
    }
    assert!(usage.lines().count() < 24 && usage.lines().all(|line| line.len() < 80));
}

#[test]
fn answers_are_laid_over_a_setup() {
    let mut setup = Setup { size: 3, lords: 1, skill: Skill::Fair, ..Setup::DEFAULT };
    dos("/PLAYER:Anne /PLAYER:Bo,i /SEED:9").answer(&mut setup);
    assert_eq!((setup.seed, setup.lords, setup.size, setup.skill), (9, 2, 3, Skill::Fair));
    assert_eq!(Some(setup.seats[1]), human(b"Bo", Level::Intermediate));
    dos("/DIFFICULTY:5").answer(&mut setup);
    assert_eq!((setup.skill, setup.seats[0].human), (Skill::Hard, true));
    dos("/WATCH /DIFFICULTY:4 /SKILL:easy").answer(&mut setup);
    assert_eq!((setup.skill, setup.seats), (Skill::Easy, [Seat::EMPTY; MAX_LORDS]));
}

#[test]
fn any_command_line_is_taken_within_limits_or_explained() {
    let mut scraps: Vec<&[u8]> = SWITCHES.iter().map(|named| named.name.as_bytes()).collect();
    let more = b" | | |:|:|=|\0|\0|\"|,|/|-|1|5|7|Anne|Bo|m|auto|\xC3|\xA9|\x1B";
    scraps.extend(more.split(|&byte| byte == b'|'));
    let mut dice = XorShiftRng::seed_from_u64(1985);
    let mut answered = 0;
    for _ in 0..100_000 {
        let mut line = Vec::new();
        for _ in 0..dice.next_u32() % 8 {
            line.extend(scraps[dice.next_u32() as usize % scraps.len()]);
        }
        for result in [Options::parse(&line), Options::parse_arguments(&line)] {
            match result {
                Ok(options) => {
                    let mut setup = Setup::DEFAULT;
                    options.answer(&mut setup);
                    assert!((1..=6).contains(&setup.lords) && (1..=5).contains(&setup.size));
                    assert!((1..=5).contains(&setup.difficulty));
                    answered += u32::from(setup != Setup::DEFAULT);
                }
                Err(Stop::Bad(why)) => {
                    assert!(
                        why.ends_with(b".") && !why.iter().any(u8::is_ascii_control),
                        "{why:?}"
                    );
                }
                Err(Stop::Usage) => {}
            }
        }
    }
    assert!(answered > 500, "{answered}");
}
