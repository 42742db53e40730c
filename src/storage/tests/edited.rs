//! The two files that people edit by hand.

use super::*;
use crate::rules::{Mix, Skill};

const SETTINGS: &str = "sound=off\nanimation=fast\ndifficulty=4\nplayer=Éloïse,master\nsize=3\n";
const FEATS: &str = "Éloïse, 900, 41, 4, 2, 3, 1985\nBo, 70, 9, 1, 1, 1, 4294967295\n";

fn preferences(bytes: &[u8]) -> (Preferences, Option<String>) {
    let (preferences, notice) = Preferences::load(&mut holding("FIRE.CFG", bytes));
    (preferences, notice.map(said))
}

fn hall(bytes: &[u8]) -> (Hall, Option<String>) {
    let (hall, notice) = Hall::load(&mut holding("FAME.TXT", bytes));
    (hall, notice.map(said))
}

fn feat(points: u32, turns: u16) -> Feat {
    Feat {
        name: setup().seats[2].name,
        points,
        turns,
        lords: 4,
        size: 2,
        difficulty: 3,
        seed: 1985,
    }
}

/// The same text as various editors and people save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let marked = std::format!("\u{FEFF}{text}");
    let mut savings = std::vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars()
            .map(|typed| crate::ports::hosted::typed_byte(typed).unwrap_or(b'\n'))
            .collect(),
    ];
    let texts = [
        marked,
        text.replace('\n', "\r\n") + "\x1Aleft over",
        text.replace('\n', "\r"),
        text.trim_end().into(),
        std::format!("{}\x1A", text.trim_end()),
        text.replace('\n', " \t\n\n  ; a comment\n# another\n  "),
        text.replace('=', " = ").replace(',', " , "),
    ];
    savings.extend(texts.map(String::into_bytes));
    savings
}

#[test]
fn missing_files_give_defaults_in_silence() {
    let mut machine = Machine::default();
    assert!(matches!(Preferences::load(&mut machine), (Preferences::DEFAULT, None)));
    assert!(matches!(Hall::load(&mut machine), (Hall { feats: [None, ..] }, None)));
}

#[test]
fn preferences_are_read_however_they_were_saved() {
    let mut expected = Preferences { sound: false, speed: Speed::Fast, ..Preferences::DEFAULT };
    expected.setup = Setup { size: 3, difficulty: 4, skill: Skill::Hard, ..Setup::DEFAULT };
    expected.setup.seats[0] = setup().seats[1];
    let mut savings = savings(SETTINGS);
    for other in ["SOUND=OFF", "Sound: No", "sound=0 # hush", "sound=\"false\""] {
        savings.push(SETTINGS.replace("sound=off", other).into());
    }
    for bytes in savings {
        assert_eq!(preferences(&bytes), (expected, None), "{}", bytes.escape_ascii());
    }
}

#[test]
fn the_hall_is_read_however_it_was_saved() {
    let expected = hall(FEATS.as_bytes()).0;
    assert_eq!(expected.feats[0], Some(Feat { name: setup().seats[1].name, ..feat(900, 41) }));
    assert_eq!(expected.feats[1].unwrap().seed, u32::MAX);
    let mut savings = savings(FEATS);
    savings.push(FEATS.replace(", ", ";").replace('\n', ";\n;;;\n").into());
    savings.push(FEATS.replace(", ", "\t").into());
    savings.push(FEATS.replace("Bo, 70", "\"Bo\",\"70\"").into());
    savings.push(std::format!("NAME,POINTS,TURNS,LORDS,SIZE,DIFFICULTY,SEED\n{FEATS}").into());
    savings.push(Vec::from_iter(FEATS.lines().rev()).join("\n").into());
    for bytes in savings {
        assert_eq!(hall(&bytes), (expected.clone(), None), "{}", bytes.escape_ascii());
    }
}

#[test]
fn every_preference_is_remembered() {
    let setup = Setup { mix: Mix::Forest, skill: Skill::Fair, figures: true, ..setup() };
    let mut chosen =
        Preferences { sound: false, mono: true, speed: Speed::Off, c64: true, sight: true, setup };
    let mut machine = Machine::default();
    chosen.save(&mut machine).unwrap();
    chosen.setup.seats = [Seat::EMPTY; 6];
    chosen.setup.seats[..2].copy_from_slice(&setup.seats[1..3]);
    assert_eq!(preferences(&machine.disk.files["FIRE.CFG"]), (chosen, None));
}

#[test]
fn a_bad_line_is_told_and_kept_as_a_comment() {
    let mut machine = holding("FIRE.CFG", b"mono=on\r\n\r\nsize=9\r\ncolour=red\r\nlords=2\r\n");
    let (read, notice) = Preferences::load(&mut machine);
    assert_eq!((read.mono, read.setup.size, read.setup.lords), (true, 1, 2));
    let told = r#"FIRE.CFG line 3: size takes a number from 1 to 5, not "9". Lines skipped: 2."#;
    assert_eq!(said(notice.unwrap()), told);
    read.save(&mut machine).unwrap();
    let rewritten = &machine.disk.files["FIRE.CFG"];
    assert!(rewritten.starts_with(b"# size=9\r\n# colour=red\r\nsound=on\r\n"));
    assert_eq!(preferences(rewritten), (read, None));
}

#[test]
fn a_bad_feat_is_told_and_costs_no_other() {
    let long = "x".repeat(400);
    for (line, why) in [
        ("Cy, 5, 5, 7, 1, 1, 0", "lords takes a number from 1 to 6"),
        ("Cy, 1,912, 5, 1, 1, 1, 0", "too many columns"),
        ("Cy 5", "It needs name, points"),
        ("=1+1, 5, 5, 1, 1, 1, 0", "begins with a letter"),
        (&long, "It is too long."),
    ] {
        let (read, notice) = hall(std::format!("{line}\n{FEATS}").as_bytes());
        assert_eq!(read, hall(FEATS.as_bytes()).0);
        assert!(notice.as_ref().unwrap().contains(why), "{notice:?}");
    }
}

#[test]
fn a_file_too_long_to_read_is_not_replaced() {
    let bytes = FEATS.repeat(200).into_bytes();
    let mut machine = holding("FAME.TXT", &bytes);
    let (read, notice) = Hall::load(&mut machine);
    assert_eq!(said(notice.unwrap()), "Cannot read FAME.TXT: it is too long.");
    assert!(read.save(&mut machine).is_err() && machine.disk.files["FAME.TXT"] == bytes);
}

#[test]
fn a_file_full_of_bad_lines_is_still_readable_when_rewritten() {
    let mut machine = holding("FIRE.CFG", "x\n".repeat(4096).as_bytes());
    Preferences::DEFAULT.save(&mut machine).unwrap();
    assert_eq!(preferences(&machine.disk.files["FIRE.CFG"]), (Preferences::DEFAULT, None));
}

#[test]
fn the_hall_keeps_the_best_ten_in_order() {
    let mut best = Hall::default();
    for points in 1..=10 {
        assert_eq!(best.insert(feat(points * 10, 30)), Some(0));
    }
    assert_eq!(best.insert(feat(10, 31)), None);
    assert_eq!(best.insert(feat(90, 29)), Some(1));
    assert_eq!(best.insert(Feat { seed: 1, ..feat(90, 30) }), Some(3));
    assert_eq!(best.insert(feat(90, 30)), Some(2));
    assert_eq!(
        best.feats.map(|feat| feat.unwrap().points),
        [100, 90, 90, 90, 80, 70, 60, 50, 40, 30]
    );
    let mut machine = Machine::default();
    best.save(&mut machine).unwrap();
    assert_eq!(hall(&machine.disk.files["FAME.TXT"]), (best, None));
}

#[test]
fn whatever_is_read_from_a_mangled_file_is_written_and_read_back_the_same() {
    let mut dice = XorShiftRng::seed_from_u64(1985);
    let mut notices = 0;
    for (settings, feats) in savings(SETTINGS).iter().zip(&savings(FEATS)).cycle().take(10_000) {
        let mut machine = holding("FIRE.CFG", &mangle(&mut dice, settings));
        machine.disk.files.insert("FAME.TXT".into(), mangle(&mut dice, feats));
        let ((chosen, notice), (best, _)) =
            (Preferences::load(&mut machine), Hall::load(&mut machine));
        notices += u32::from(notice.is_some());
        let Setup { lords, size, difficulty, .. } = chosen.setup;
        assert!(matches!((lords, size, difficulty), (1..=6, 1..=5, 1..=5)));
        chosen.save(&mut machine).and(best.save(&mut machine)).unwrap();
        assert_eq!(preferences(&machine.disk.files["FIRE.CFG"]), (chosen, None));
        assert_eq!(hall(&machine.disk.files["FAME.TXT"]), (best, None));
    }
    assert!((1000..9900).contains(&notices), "{notices}");
}

#[test]
fn the_hall_is_read_by_its_heading_or_refused() {
    let expected = Some(Feat { name: name(b"Bo, Jr"), ..feat(900, 41) });
    for text in [
        "Turns;Points;Name;Seed;Difficulty;Size;Lords\n41;900;\"Bo, Jr\";1985;3;2;4",
        "lord, score, turns, lords, size, level, seed\n\"Bo, Jr\", 900, 41, 4, 2, 3, 1985",
    ] {
        let (read, notice) = hall(text.as_bytes());
        assert_eq!((read.feats[0], notice), (expected, None));
    }
    for heading in ["name, turns, score, lords, size, difficulty, seed", "name, points, seed"] {
        let (read, notice) = hall(std::format!("{heading}\n{FEATS}").as_bytes());
        assert_eq!(read, Hall::default());
        assert!(notice.unwrap().starts_with("FAME.TXT line 1: The heading must be"));
    }
}

#[test]
fn saving_the_first_releases_preferences_keeps_the_later_ones() {
    let mut machine = holding("FIRE.CFG", b"autosave=5\nplain=yes\n");
    Preferences::DEFAULT.save(&mut machine).unwrap();
    let written = printable(&machine.disk.files["FIRE.CFG"]);
    assert!(written.contains("autosave=5") && written.contains("plain=on"), "{written}");
}
