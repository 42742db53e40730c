//! Reading a scenario: what makes no difference, and what each mistake is told as.

use crate::chapters::{CHAPTERS, begin, source};
use crate::table::*;
use fire_and_sword::rules::{Kind, Level, Lord, Square, Terrain, Viewer};

fn complaint(bytes: impl Into<Vec<u8>>) -> String {
    let mut machine = with_file("A.SCN", bytes);
    let (code, message) = outcome(&mut machine, "/SCENARIO:A.SCN /REPORT:R.CSV");
    assert_eq!((code, machine.disk.files.len(), machine.disk.open_files()), (1, 1, 0), "{message}");
    message
}

#[test]
fn a_scenario_sets_the_scene_that_it_describes() {
    let mut rows = vec![".".repeat(40); 22];
    rows[1].replace_range(..9, ".*^_vtc=!");
    let mut fiefs = vec![".".repeat(40); 22];
    fiefs[1].replace_range(4..7, ".ÉC".replace('É', "e").as_str());
    let (game, minds) = begin(&format!(
        "difficulty 3\nrules homage figures\nplayer Émile Zola, novice\nlord Bors, hard, raider\n\
         lord C, the 3rd, fair, schemer\nmap\n{}\nfiefs\n{}\ngrant B 10,10 to 12,11\n\
         add emile duke 1,5\nadd Bors 3 yeomen 20,20\nadd C wizard 30,3 31,3\nducats you 7\n\
         ally Bors C\nprices 150\nguide you 1,1\nfigures you 0\nhome C 9,9",
        rows.join("\n"),
        fiefs.join("\n")
    ));
    let view = game.view(Viewer::Spectator);
    let tile = |x| view.tile(Square::new(x, 1));
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(|x| tile(x).terrain()), Terrain::ALL);
    assert!(tile(8).is_burning() && view.homage() && view.figures().len() == 1);
    assert_eq!([4, 5, 6].map(|x| tile(x).owner()), [None, Some(Lord::First), Some(Lord::Third)]);
    assert_eq!(view.fief(Lord::Second), 6);
    assert_eq!(view.muster(Lord::Second)[Kind::Yeoman as usize], 3);
    assert_eq!(view.seen_at(Square::new(31, 3)).map(|seen| seen.kind), Some(Kind::Wizard));
    assert_eq!((view.standing(Lord::First).ducats, view.price_index()), (7, 150));
    assert!(view.allies(Lord::Third).has(Lord::Second));
    assert_eq!(
        [Lord::First, Lord::Third].map(|lord| view.start(lord)),
        [Square::new(1, 5), Square::new(9, 9)]
    );
    assert_eq!(view.name(Lord::Third).as_bytes(), b"C, the 3rd");
    assert_eq!(view.setup().seats[0].level, Level::Novice);
    assert_eq!([minds[1].temperament(), minds[2].temperament()], ["raider", "schemer"]);
}

#[test]
fn the_way_that_a_file_was_saved_makes_no_difference() {
    let clean = source(7);
    let hash = |bytes: Vec<u8>| with_file("A.SCN", bytes).read_scenario("A.SCN").unwrap().0.hash();
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect()
    };
    let shouted = clean.lines().map(|line| match line.split_once(' ') {
        // A name keeps its letters, so only those lines' first word changes.
        Some((word @ ("player" | "lord"), rest)) => format!("{} {rest}\n", word.to_uppercase()),
        _ => line.to_uppercase() + "\n",
    });
    let saved: [Vec<u8>; 9] = [
        shouted.collect::<String>().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{FEFF}{clean}").into(),
        clean.replace('\n', &format!("{}\t\n\n  # {}\n", " ".repeat(200), "é→".repeat(50))).into(),
        format!("{}\x1A", clean.trim_end()).into(),
        clean.replace("19,11", "19, 11").replace("\nadd ", "\n\tadd\t").into(),
        utf16(&clean, u16::to_le_bytes),
        utf16(&clean, u16::to_be_bytes),
    ];
    for (nth, bytes) in saved.into_iter().enumerate() {
        assert_eq!(hash(bytes), hash(clean.clone().into()), "way {nth}");
    }
}

#[test]
fn a_mistake_is_told_by_line_column_and_cause_and_starts_nothing() {
    let lords =
        "ABCDEFG".chars().map(|name| format!("lord {name}, easy, raider\n")).collect::<String>();
    let row = |sign: &str| format!("player Ann, master\nmap\n..{sign}{}", ".".repeat(37));
    let chateaux = row("c").replacen("..c.", "..cc", 1)
        + "\n"
        + &map(1)[45..]
        + "fiefs\n..AA"
        + &".".repeat(36);
    let cases = [
        ("".to_string(), "1, column 1: the scenario has no map."),
        (
            format!("brief {}", "x".repeat(145)),
            "1, column 151: a line holds at most 150 characters.",
        ),
        ("title a\x07".into(), "1, column 8: this character is not"),
        ("title Игры".into(), "1, column 7: this character is not"),
        ("\n\n  tilte A".into(), "3, column 3: no statement begins"),
        ("par 5 6".into(), "1, column 7: the line should have ended"),
        ("difficulty 6".into(), "1, column 12: this should be a number from 1 to 5."),
        ("lord Bors, hrad, raider".into(), "1, column 12: this should be one of: easy fair hard."),
        ("player Ann".into(), "1, column 1: write \"player NAME, LEVEL\""),
        ("player 4, master".into(), "1, column 8: a name begins with a letter, and has at most 12"),
        (
            "player Ann, master\nplayer Al, master".into(),
            "2, column 8: another lord has this initial.",
        ),
        (lords, "7, column 1: a game has at most six lords."),
        ("map".into(), "1, column 1: a player or a lord must come before"),
        (small("seed 4"), "26, column 1: this line belongs before the map."),
        ("ducats Ann 4".into(), "1, column 1: this line belongs after the map."),
        (duel("when turn 2\nhome Ann 1,1"), "30, column 1: this line belongs before the first"),
        (row(""), "3, column 1: a map is 40, 60, 80, 100 or 120 squares wide, not 39."),
        (row(".") + "\n.....", "4, column 6: each row of this map has 40 squares."),
        (row(".") + "\nadd Ann baron 1,1", "4, column 1: this map should have 22 rows."),
        (row("."), "3, column 1: this map should have 22 rows."),
        (row("x"), "3, column 3: the ground is one of"),
        (small(&format!("fiefs\n.Z{}", ".".repeat(38))), "27, column 2: a fief is marked with"),
        (chateaux, "26, column 4: this lord has a chateau already."),
        (small("ducats Anne 4"), "26, column 8: this should be the name of a lord."),
        (small("add Ann baron 5,22"), "26, column 17: this should be a square from 0,0 to 39,21."),
        (small("grant Ann 5,5 to 4,9"), "26, column 18: the second corner lies south and east"),
        (duel("add Ann knight 1,1 25,15"), "29, column 20: a piece stands on this square already."),
        (duel("add Ann 40 yeomen 1,1"), "29, column 19: a lord has at most 40 pieces."),
        (small("add Ann baron 1,1"), "26, column 1: lord number 2 has no piece."),
        (duel("guide Ann 1,1"), "29, column 1: figures need \"rules figures\""),
        (duel("ally Ann Bors"), "29, column 14: allies need difficulty 3"),
        (duel("win if tomorrow"), "29, column 8: a test begins with a lord"),
        (duel("win if Ann has 3 cows"), "29, column 18: this is nothing that can be counted"),
        (duel("win turn 3\npay Ann 4"), "30, column 1: only an event can do this"),
        (duel("say Hello"), "29, column 1: these words need a win"),
        (
            duel(&"when turn 2\n".repeat(81)),
            "108, column 11: a plot has at most 80 tests and acts.",
        ),
        (
            format!("brief {}\n", "x".repeat(98)).repeat(41),
            "41, column 7: on a map of this size, the words and the plot take at most 4000",
        ),
        (
            format!("title {}", "x".repeat(41)),
            "1, column 7: these words must fit in 40 characters.",
        ),
        (
            duel(&format!("lesson turn 2\n{}", "say A\n".repeat(4))),
            "33, column 5: a lesson has at most 3 lines",
        ),
        ("\n".repeat(60_001), "60001, column 1: a scenario is at most 60000 bytes long."),
    ];
    let wrong: Vec<_> = cases
        .into_iter()
        .map(|(text, told)| (complaint(text), told))
        .filter(|(said, told)| !said.starts_with(&format!("A.SCN line {told}")))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_file_past_the_limit_is_not_read_to_its_end() {
    let mut machine = with_file("A.SCN", vec![b' '; 5_000_000]);
    assert!(outcome(&mut machine, "/SCENARIO:A.SCN").1.contains("at most 60000 bytes"));
    assert!(machine.disk.operations < 1100, "{}", machine.disk.operations);
}

#[test]
fn a_file_may_be_named_without_its_extension_and_a_missing_one_is_named() {
    let machine = &mut with_file("A.SCN", duel("win if turn 1"));
    assert_eq!(
        outcome(machine, "/SCENARIO:A /WATCH /FAST"),
        (0, "A scenario: won on turn 1.".into())
    );
    assert_eq!(
        outcome(machine, "/SCENARIO:B"),
        (1, "Cannot read B: there is no such file.".into())
    );
}

#[test]
fn the_options_of_a_scenario_are_checked() {
    use fire_and_sword::options::Request;
    for (tail, told) in [
        ("/SCENARIO:13", "from 1 to 12"),
        ("/SCENARIO", "takes the name of a file"),
        ("/SCENARIO:1 /SIZE:2", "has its own world"),
        ("/SCENARIO:1 /PLAYER:Ann", "has its own world"),
        ("/EXPORT:A /WATCH", "plays no game"),
    ] {
        let Request::Refused(why) = Request::from_tail(tail.as_bytes()) else { panic!("{tail}") };
        assert!(String::from_utf8_lossy(&why).contains(told), "{why:?}");
    }
}

#[test]
fn each_built_in_chapter_plays_as_its_source_file_does() {
    for chapter in CHAPTERS {
        let played = |options: &str| {
            let mut machine = with_file("A.SCN", source(chapter));
            let words =
                outcome(&mut machine, &format!("{options} /WATCH /FAST /TURNS:3 /REPORT:R.CSV"));
            // The hash tells a chapter from a file.
            let rows = file(&machine, "R.CSV");
            (
                words,
                rows.lines()
                    .map(|row| row.rsplitn(3, ',').last().unwrap().to_string())
                    .collect::<Vec<_>>(),
            )
        };
        assert_eq!(played(&format!("/SCENARIO:{chapter}")), played("/SCENARIO:A.SCN"));
    }
}

#[test]
fn the_example_in_the_manual_is_a_whole_scenario() {
    let manual = include_str!("../../docs/scenarios.md");
    let example = manual.split("```").find(|block| block.contains("\nmap\n")).unwrap();
    assert!(watched(example, 30).starts_with("The Mill: "), "{}", watched(example, 30));
}
