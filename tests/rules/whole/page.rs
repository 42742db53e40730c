//! The rules page against the tables, so that tuning cannot leave it stale.

use crate::marshall::battle::TABLE;
use crate::scene::*;

const PAGE: &str = include_str!("../../../docs/rules.md");
const KINDS: [&str; 7] = ["duke", "baron", "knight", "yeoman", "archer", "siege tower", "wizard"];

fn row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// A table with one column for each of `heads`, and a row for each title.
fn table(corner: &str, heads: &[&str], rows: &[(&str, &dyn Fn(usize) -> String)]) -> String {
    let mut text =
        format!("\n| {corner} | {} |\n{}|\n", heads.join(" | "), "|---".repeat(heads.len() + 1));
    for (title, cell) in rows {
        text += &format!("| {title} {}", row(&(0..heads.len()).map(cell).collect::<Vec<_>>()));
    }
    text
}

fn pieces() -> String {
    let bold_if = |original: bool, number: u8| {
        if original { format!("**{number}**") } else { number.to_string() }
    };
    let price =
        |at: usize| if at < 2 { format!("worth {}", COST[at]) } else { bold_if(true, COST[at]) };
    table(
        "Piece",
        &KINDS,
        &[
            ("Price", &price),
            ("Upkeep", &|at| UPKEEP[at].to_string()),
            ("Movement", &|at| MOVEMENT[at].to_string()),
            ("Sight", &|at| bold_if(at < 4, SIGHT[at])),
        ],
    )
}

fn ground() -> String {
    let names = ["clear", "forest", "mountain", "stumps", "village", "town", "chateau", "rampart"];
    let breach = |at: usize| {
        if Terrain::ALL[at].is_urban() { format!("{}%", BREACH[at]) } else { "-".into() }
    };
    table(
        "Ground",
        &names,
        &[
            ("Movement to enter", &|at| ENTRY[at].to_string()),
            ("A tower beats the militia", &breach),
        ],
    )
}

fn worlds() -> String {
    let squares = |at: usize| {
        let Grid { width, height } = Grid::of_size(at as u8 + 1);
        format!("{width}x{height}")
    };
    let shrinks = |at: usize| format!("{}%", f64::from(REALMS[at].victory_shrinks_by) / 10.0);
    let shrinking = format!("From turn {VICTORY_SHRINKS_FROM} it loses, of that, each turn");
    let sizes = table(
        "World size",
        &["1", "2", "3", "4", "5"],
        &[
            ("Squares", &squares),
            ("Squares of heartland, at a ducat each", &|at| REALMS[at].heartland.to_string()),
            ("Ducats for an even share of the world beyond that", &|at| {
                REALMS[at].share_yield.to_string()
            }),
            ("Mean production above which prices rise in step", &|at| {
                REALMS[at].par_production.to_string()
            }),
            ("A fief of 100% at first, of an even share", &|at| {
                format!("{}%", REALMS[at].victory_share)
            }),
            ("The same with homage", &|at| format!("{}%", REALMS[at].homage_share)),
            (&shrinking, &shrinks),
        ],
    );
    let (forest, mountains) =
        (|at: usize| format!("{}%", MIXES[at].0), |at: usize| format!("{}%", MIXES[at].1));
    sizes + &table("Mix", &Mix::NAMES, &[("Forest", &forest), ("Mountains", &mountains)])
}

fn others() -> String {
    let (side, highest) = (2 * START_RADIUS + 1, PRICE_RANGE.1);
    let floor = f64::from(VICTORY_FLOOR) / 10.0;
    format!(
        "
| Matter | Number |
|---|---|
| A lord's start | {side}x{side} squares and {START_DUCATS} ducats |
| Most pieces for one lord | {MAX_PIECES} |
| Sight from a mountain | {MOUNTAIN_SIGHT} more squares |
| Stepping beside rivals | 1 more movement for each, up to {MAX_HINDRANCE} |
| An arrow captures a noble | {ARROW_CAPTURES_NOBLE}% |
| Least distance between chateaux | {CHATEAU_SPACING} squares |
| No new village once you hold | {MAX_SETTLEMENTS} villages and towns |
| A rampart | {RAMPART_COST} ducats, upkeep {RAMPART_UPKEEP} |
| Fire catches forest | {FIRE_SPREADS}%, or {FANNED_FIRE_SPREADS}% if a piece walked through it |
| Fire catches a village or town | {FIRE_IGNITES_TOWN}% |
| A step into fire | {FIRE_TOLL} ducats |
| A wizard obeys | {WIZARD_OBEYS}% |
| His spell takes hold | {SPELL_HOLDS}%, less {SPELL_FADES} for each square of distance |
| Mountains that produce as one other square | {MOUNTAINS_TO_A_FIELD} |
| Most squares that it takes to yield a ducat | {MOST_SQUARES_TO_A_DUCAT} |
| A market adds to the land beyond the heartland | {MARKET}% |
| The price index | {PAR_PRICES}% to {highest}%; up {PRICE_RISE} or down {PRICE_FALL} in a turn, when it is at least {PRICE_RISE} off |
| A fief of 100% | at most {VICTORY_CEILING}% of the map; it shrinks until {floor}% of the first is left |
| Ducats to a point | {DUCATS_TO_A_POINT} |
| Between offers to yield | {YIELD_PAUSE} turns |
| An ambush adds to the chance of capture | {SURPRISE}, up to {BEST_ODDS}% |
| An informer sees | {INFORMER_SIGHT} squares |
| A flanker's range | {FLANK_RANGE} squares |
| A flanker arrives | on 1 to {FLANKER_ARRIVES} |
| Morale holds | on 1 to {NOBLE_MORALE} for a noble, 1 to {COMMON_MORALE} for any other |
"
    )
}

#[test]
fn the_page_ends_with_our_numbers_as_they_stand() {
    let tables = pieces() + &ground() + &worlds() + &others();
    let stale: Vec<_> =
        tables.lines().filter(|line| !PAGE.lines().any(|has| has == *line)).collect();
    assert!(
        stale.is_empty(),
        "in docs/rules.md, under \"Our numbers\", write:\n{}\n",
        stale.join("\n")
    );
    assert!(PAGE.ends_with(&tables), "docs/rules.md should end with:\n{tables}");
}

#[test]
fn the_page_has_the_battle_table() {
    for (kind, odds) in KINDS.iter().zip(TABLE) {
        let line = format!("| {kind} {}", row(&odds.map(|percent| percent.to_string())));
        assert!(PAGE.contains(&line), "docs/rules.md should have:\n{line}");
    }
}
