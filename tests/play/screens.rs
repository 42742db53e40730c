//! The look and the sound.

use crate::table::*;

pub fn countryside(stage: &mut Stage) {
    stage.land(at(2, 0), Terrain::Forest, Some(B));
    stage.land(at(3, 0), Terrain::Mountain, Some(A));
    stage.land(at(4, 0), Terrain::Forest, None);
    stage.fire(at(4, 0));
}

#[test]
fn without_colour_every_screen_has_only_three_attributes() {
    let mut machine = staged(lords(2, 1, 4), countryside);
    machine.mono = true;
    let mut game = Player::start(machine, "");
    let tour = "~1 o ESC f ESC n ESC s 1 SPACE INS RIGHT ~2 ESC d ESC $ ESC w ESC j ESC F2 ESC \
        h SPACE SPACE SPACE ESC z q ~1 ~200 c ESC";
    for keys in tour.split_whitespace() {
        game.keys(keys);
        let odd = game.cells.iter().find(|&cell| ![0x07, 0x0F, 0x70].contains(&(cell >> 8 & 0x7F)));
        assert_eq!(odd, None, "after {keys}:\n{}", game.text());
    }
    assert!(game.shows("state of the realm"));
}

#[test]
fn the_map_scrolls_all_the_way_round_the_largest_world() {
    let mut game = open(staged(Setup { size: 5, ..lords(1, 1, 1) }, |_| {}), "");
    game.keys("RIGHT*60");
    assert!(game.shows("70,10") && !game.shows("♥"));
    game.then("RIGHT*60 UP*66", "10,10").then("", "♥?").then("w DOWN*5 ENTER", "10,40");
    game.then("RCLICK:0,11", "110,40");
}

#[test]
fn no_line_of_the_book_is_cut_off() {
    for line in [
        include_str!("../../src/ui/content/help.txt"),
        include_str!("../../src/ui/content/story.txt"),
    ]
    .concat()
    .lines()
    {
        assert!(line.trim_start_matches('#').replace('`', "").chars().count() <= 78, "{line}");
    }
}

#[test]
fn the_animation_keeps_its_pace_and_a_key_skips_it() {
    let ticks = |settings: &str, keys: &str| {
        let mut game = open(staged(lords(1, 1, 1), |_| {}), "");
        game.keys(settings).keys("INS RIGHT 6 q");
        let start = game.clock;
        game.keys(keys).wait("state of the realm").clock - start
    };
    let [normal, fast, off, slow] =
        ["", "= a ENTER", "= a a ENTER", "= a a a ENTER"].map(|keys| ticks(keys, ""));
    assert!(slow > normal && normal > fast && fast > off, "{slow} {normal} {fast} {off}");
    assert!(ticks("", "SPACE") <= 2);
}

#[test]
fn a_tune_never_holds_up_a_key_and_can_be_muted() {
    let mut game = Player::start(Machine::default(), "");
    game.keys("~20");
    assert!(game.tones.len() > 3 && game.tones.last().unwrap().1 > 0);
    game.then("h", "Help 1").keys("F3 ~2");
    let played = game.tones.len();
    assert_eq!(game.tones[played - 1].1, 0);
    assert_eq!(game.keys("ESC t SPACE e ~20").tones.len(), played);
}

#[test]
fn the_manual_gives_the_tuned_numbers_as_they_are() {
    use tables::*;
    let manual = include_str!("../../docs/manual.md");
    let claims = [
        format!("a small fief and {START_DUCATS} ducats"),
        format!("| duke | by elevation | {} |", Duke.upkeep()),
        format!("| baron | by elevation | {} |", Baron.upkeep()),
        format!("{RAMPART_COST} ducats, and {RAMPART_UPKEEP} a turn. Walls"),
        format!("Your first {HEARTLAND} squares"),
        format!("{CHATEAU_SPACING} squares from other chateaux"),
        format!("a square up to {FLANK_RANGE} away"),
    ];
    for claim in claims {
        assert!(manual.contains(&claim), "the manual should say: {claim}");
    }
}
