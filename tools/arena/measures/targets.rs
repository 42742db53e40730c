//! The strength of the computer lords and the worth of each mechanic, held against their targets.

use crate::bots;
use crate::measures::shape::SEAT_WINS;
use crate::measures::situations;
use crate::measures::survey::{Survey, heading, row};
use crate::tally::Share;
use crate::tournament::Tournament;
use clap::ValueEnum;
use fire_and_sword::rules::{Mix, Skill};
use std::ops::RangeInclusive;

const SCALE: [u8; 5] = [1, 2, 3, 4, 5];
const HARD_BEATS_A_BOT: f64 = 55.0;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Table {
    /// Hard in duels against each independent bot
    Bots,
    /// One skill against another, a bot against three, and the other single figures
    Matches,
    /// What a lord loses when a mechanic is denied to him
    Denials,
    /// Scenes in which the rarer mechanics pay
    Situations,
    /// What a human's level is worth on each size
    Handicaps,
    /// Whether any seat or temperament is favoured
    Seats,
    /// How long games last
    Lengths,
}

#[derive(Clone, Copy)]
enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

/// The first contender against the second, who fills the other seats.
struct Match {
    contenders: [&'static str; 2],
    lords: u8,
    difficulty: &'static [u8],
    size: &'static [u8],
    goal: Goal,
}

const fn duel(first: &'static str, second: &'static str, goal: Goal) -> Match {
    Match { contenders: [first, second], lords: 2, difficulty: &SCALE, size: &SCALE, goal }
}

const fn against_three(first: &'static str, second: &'static str, goal: Goal) -> Match {
    Match { lords: 4, ..duel(first, second, goal) }
}

const MATCHES: [Match; 12] = [
    against_three("planner", "hard", Goal::AtMost(28.0)),
    against_three("town-raider", "hard", Goal::AtMost(28.0)),
    against_three("hoarder", "hard", Goal::AtMost(28.0)),
    duel("hard", "fair", Goal::AtLeast(75.0)),
    duel("fair", "easy", Goal::AtLeast(75.0)),
    against_three("hard", "fair", Goal::AtLeast(50.0)),
    duel("hard", "expander", Goal::AtLeast(55.0)),
    duel("hard", "rusher", Goal::AtLeast(55.0)),
    duel("hard", "sitter", Goal::AtLeast(55.0)),
    duel("hard,claim", "hard", Goal::AtLeast(40.0)),
    Match {
        difficulty: &[3, 4, 5],
        ..against_three("hard,no-alliance", "hard", Goal::AtLeast(10.0))
    },
    Match { difficulty: &[1], size: &[1], ..duel("newcomer", "easy", Goal::AtLeast(50.0)) },
];

/// A mechanic, and the games in which it should pay.
struct Denial {
    denied: &'static str,
    lords: u8,
    lowest_difficulty: u8,
    size: &'static [u8],
    terrain: &'static [Mix],
    figures: bool,
    /// What a lord without it may win. Otherwise he must be clearly short of an even share.
    most: Option<f64>,
}

const fn denial(denied: &'static str, lowest_difficulty: u8) -> Denial {
    Denial {
        denied,
        lords: 2,
        lowest_difficulty,
        size: &SCALE,
        terrain: &Mix::ALL,
        figures: false,
        most: None,
    }
}

const DENIALS: [Denial; 11] = [
    denial("knight", 1),
    denial("yeoman", 1),
    // They pay when places in the army are scarce.
    Denial { lords: 4, ..denial("archer", 1) },
    denial("attack", 1),
    denial("village", 2),
    Denial { lords: 4, size: &[3], ..denial("village", 2) },
    // Among several lords, the others gain as much from a siege as the besieger.
    Denial { size: &[5], ..denial("tower", 2) },
    Denial { size: &[1], ..denial("wizard", 4) },
    Denial { lords: 4, ..denial("alliance", 3) },
    Denial { terrain: &[Mix::Forest], most: Some(46.0), ..denial("fire", 1) },
    Denial { figures: true, ..denial("figures", 1) },
];

fn rules(homage: bool) -> &'static str {
    if homage { "homage" } else { "1985" }
}

/// Each game counts once under its size and once under its difficulty.
fn duels_with_bots(survey: &mut Survey) {
    heading(&[
        "Hard beats",
        "Rules",
        "Size 1",
        "2",
        "3",
        "4",
        "5",
        "Difficulty 1",
        "2",
        "3",
        "4",
        "5",
    ]);
    for bot in bots::RIVALS {
        for homage in [false, true] {
            let mut by_size = [Share::default(); SCALE.len()];
            let mut by_difficulty = by_size;
            for size in SCALE {
                for difficulty in SCALE {
                    let games = survey.between(&["hard", bot], 40);
                    let games = Tournament {
                        size: vec![size],
                        difficulty: vec![difficulty],
                        homage,
                        ..games
                    };
                    let wins = games.play().wins[0];
                    by_size[usize::from(size - 1)] += wins;
                    by_difficulty[usize::from(difficulty - 1)] += wins;
                }
            }
            let mut cells = vec![bot.to_string(), rules(homage).to_string()];
            for wins in by_size.into_iter().chain(by_difficulty) {
                cells
                    .push(survey.judge_percent(wins.percent(), wins.percent() >= HARD_BEATS_A_BOT));
            }
            row(&cells);
        }
    }
}

fn matches(survey: &mut Survey) {
    heading(&["The first wins", "Target", "1985 rules", "With homage"]);
    for Match { contenders, lords, difficulty, size, goal } in MATCHES {
        let (target, allowed) = match goal {
            Goal::AtLeast(least) => (format!("at least {least}%"), least..=100.0),
            Goal::AtMost(most) => (format!("at most {most}%"), 0.0..=most),
        };
        let [first, second] = contenders;
        let mut cells = vec![format!("`{first}` against {} `{second}`", lords - 1), target];
        for homage in [false, true] {
            let games = Tournament {
                lords: vec![lords],
                difficulty: difficulty.to_vec(),
                size: size.to_vec(),
                homage,
                ..survey.between(&contenders, 400)
            };
            let wins = games.play().wins[0];
            cells.push(survey.judge(wins, allowed.contains(&wins.percent())));
        }
        row(&cells);
    }
}

fn denials(survey: &mut Survey) {
    heading(&["Hard denied", "Lords", "Worlds", "Wins against hard", "Target"]);
    for Denial { denied, lords, lowest_difficulty, size, terrain, figures, most } in DENIALS {
        // The same loss shows as half as many points among four, and so takes more games to see.
        let count = if lords == 2 { 1000 } else { 3000 };
        let games = Tournament {
            lords: vec![lords],
            difficulty: (lowest_difficulty..=5).collect(),
            size: size.to_vec(),
            terrain: terrain.to_vec(),
            figures,
            ..survey.between(&[&format!("hard,no-{denied}"), "hard"], count)
        };
        let wins = games.play().wins[0];
        let even = 100.0 / f64::from(lords);
        let (target, met) = match most {
            Some(most) => (format!("under {most}%"), wins.percent() < most),
            None => (format!("clearly under {even}%"), wins.interval().1 < even),
        };
        let worlds = match (size, terrain) {
            ([size], _) => format!("size {size}"),
            (_, [mix]) => Mix::NAMES[*mix as usize].to_string(),
            _ => "any".to_string(),
        };
        row(&[denied.to_string(), lords.to_string(), worlds, survey.judge(wins, met), target]);
    }
}

/// Walls are worth only as much as they are tried, so they are measured against a raider.
/// They need pay under only one set of rules, and the other is shown beside it.
fn ramparts(survey: &mut Survey) {
    heading(&["Wins against `town-raider` on size 5", "With ramparts", "Without", "Target"]);
    for homage in [false, true] {
        let [with, without] = ["hard", "hard,no-rampart"].map(|lord| {
            let games = survey.between(&[lord, "town-raider"], 2000);
            let difficulty = (2..=5).collect();
            Tournament { size: vec![5], difficulty, homage, ..games }.play().wins[0]
        });
        let is_clear = without.interval().1 < with.interval().0;
        let (lord, without, target) = if homage {
            ("`hard`, with homage", survey.judge(without, is_clear), "clearly fewer")
        } else {
            ("`hard`", without.to_string(), "none")
        };
        row(&[lord.to_string(), with.to_string(), without, target.to_string()]);
    }
}

/// The same lord with a master's production, against the computer's extra 16%.
fn handicaps(survey: &mut Survey) {
    /// The most points by which one size may differ from another.
    const ALIKE: f64 = 20.0;
    heading(&["Wins against hard at difficulty 2", "Size 1", "2", "3", "4", "5", "Spread"]);
    let mut cells = vec!["`hard,master`".to_string()];
    let (mut least, mut most) = (f64::MAX, f64::MIN);
    for size in SCALE {
        let games = survey.between(&["hard,master", "hard"], 400);
        let wins =
            Tournament { size: vec![size], difficulty: vec![2], ..games }.play().wins[0].percent();
        least = least.min(wins);
        most = most.max(wins);
        cells.push(format!("{wins:.0}%"));
    }
    cells.push(survey.judge(format!("{:.0}", most - least), most - least <= ALIKE));
    row(&cells);
}

fn seats(survey: &mut Survey) {
    heading(&["Four lords", "Seat 1", "Seat 2", "Seat 3", "Seat 4"]);
    for skill in Skill::NAMES {
        let seats = Tournament { lords: vec![4], ..survey.between(&[skill], 2000) }.play().seats;
        let mut cells = vec![skill.to_string()];
        for wins in &seats[..4] {
            cells.push(survey.judge(wins, SEAT_WINS.contains(&wins.percent())));
        }
        row(&cells);
    }
    heading(&["Three hard lords", "Builder", "Raider", "Schemer"]);
    let wins = survey.between(&["hard,builder", "hard,raider", "hard,schemer"], 1000).play().wins;
    row(&["wins".to_string(), wins[0].to_string(), wins[1].to_string(), wins[2].to_string()]);
}

/// Two to six lords, of the skill that goes with each difficulty.
fn lengths(survey: &mut Survey) {
    const MEDIAN: RangeInclusive<u16> = 15..=60;
    const NEARLY_ALL_BY: u16 = 150;
    heading(&["Median turns / 99% by", "Size 1", "2", "3", "4", "5"]);
    for difficulty in SCALE {
        let skill = Skill::NAMES[Skill::at_difficulty(difficulty) as usize];
        let mut cells = vec![format!("difficulty {difficulty}, {skill}")];
        for size in SCALE {
            let games = Tournament {
                lords: (2..=6).collect(),
                difficulty: vec![difficulty],
                size: vec![size],
                ..survey.between(&[skill], 100)
            };
            let lengths = games.play().lengths;
            let (median, late) = (lengths.percentile(50), lengths.percentile(99));
            let met = MEDIAN.contains(&median) && late <= NEARLY_ALL_BY;
            cells.push(survey.judge(format!("{median} / {late}"), met));
        }
        row(&cells);
    }
}

/// Prints the tables that are asked for, or all of them.
pub fn measure(mut survey: Survey, only: &[Table]) -> Result<(), String> {
    let tables = if only.is_empty() { Table::value_variants() } else { only };
    for table in tables {
        match table {
            Table::Bots => duels_with_bots(&mut survey),
            Table::Matches => matches(&mut survey),
            Table::Denials => {
                denials(&mut survey);
                ramparts(&mut survey);
            }
            Table::Situations => situations::measure(&mut survey),
            Table::Handicaps => handicaps(&mut survey),
            Table::Seats => seats(&mut survey),
            Table::Lengths => lengths(&mut survey),
        }
    }
    survey.conclude()
}
