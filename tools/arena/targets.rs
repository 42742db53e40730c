//! The figures of docs/lords.md, each against its target.

use crate::sparring;
use crate::tournament::Tournament;
use fire_and_sword::rules::Skill;

/// Tuning stays below this seed.
pub const FIRST_SEED: u32 = 3_000_000_000;

/// What is denied, and the lowest difficulty that has it.
const DENIALS: [(&str, u8); 13] = [
    ("knight", 1),
    ("yeoman", 1),
    ("archer", 1),
    ("tower", 2),
    ("wizard", 4),
    ("chateau", 2),
    ("village", 2),
    ("rampart", 2),
    ("fire", 1),
    ("plant", 1),
    ("trees", 2),
    ("attack", 1),
    ("alliance", 3),
];

struct Survey {
    percent: u32,
    seed: u32,
    missed: u32,
}

impl Survey {
    /// A tournament on seeds of its own.
    fn between(&mut self, contenders: &[&str], games: u32) -> Tournament {
        let games = (games * self.percent).div_ceil(100);
        let first = self.seed;
        self.seed = first.wrapping_add(games);
        Tournament::between(contenders, games, first)
    }

    fn verdict(&mut self, met: bool) -> &'static str {
        self.missed += u32::from(!met);
        if met { "yes" } else { "**no**" }
    }

    fn duels(&mut self) {
        heading(&["Duel", "Games", "The first wins", "Target", "Met"]);
        let spars = sparring::NAMES.map(|name| ("hard", name, 85.0));
        for (one, other, target) in
            spars.into_iter().chain([("hard", "fair", 70.0), ("fair", "easy", 70.0)])
        {
            let wins = self.between(&[one, other], 1000).play().wins[0];
            let met = self.verdict(wins.percent() >= target);
            println!("| {one} against {other} | {} | {wins} | {target}% | {met} |", wins.trials);
        }
    }

    /// Where hard's lead is thin, and how it fares among many.
    fn margins(&mut self) {
        heading(&["Hard wins, by difficulty", "Games each", "1", "2", "3", "4", "5"]);
        let fields = [("expander", 2), ("sitter,homing=0", 2), ("fair", 2), ("fair", 4)];
        for (other, lords) in fields {
            let wins = [1, 2, 3, 4, 5].map(|difficulty| {
                let games = self.between(&["hard", other], 400);
                Tournament { lords: vec![lords], difficulty: vec![difficulty], ..games }.play().wins
                    [0]
            });
            let cells: String =
                wins.iter().map(|wins| format!(" {:.0}% |", wins.percent())).collect();
            println!("| against {} `{other}` | {} |{cells}", lords - 1, wins[0].trials);
        }
    }

    fn seats(&mut self) {
        heading(&["Four lords", "Games", "Seat 1", "Seat 2", "Seat 3", "Seat 4", "All 22-28%"]);
        for skill in Skill::NAMES {
            let seats = Tournament { lords: vec![4], ..self.between(&[skill], 2000) }.play().seats;
            let met =
                self.verdict(seats[..4].iter().all(|wins| (22.0..=28.0).contains(&wins.percent())));
            let [first, second, third, fourth, ..] = seats;
            println!(
                "| {skill} | {} | {first} | {second} | {third} | {fourth} | {met} |",
                first.trials
            );
        }
    }

    fn temperaments(&mut self) {
        heading(&["Three hard lords", "Games", "Builder", "Raider", "Schemer"]);
        let wins = self.between(&["hard,builder", "hard,raider", "hard,schemer"], 2000).play().wins;
        println!("| wins | {} | {} | {} | {} |", wins[0].trials, wins[0], wins[1], wins[2]);
    }

    fn lengths(&mut self) {
        heading(&["Median / 99% by", "Size 1", "Size 2", "Size 3", "Size 4", "Size 5", "Met"]);
        for difficulty in 1..=5 {
            let skill = Skill::NAMES[Skill::at_difficulty(difficulty) as usize];
            let (mut cells, mut met) = (String::new(), true);
            for size in 1..=5 {
                let (lords, difficulty) = ((2..=6).collect(), vec![difficulty]);
                let games = Tournament {
                    lords,
                    difficulty,
                    size: vec![size],
                    ..self.between(&[skill], 400)
                };
                let lengths = games.play().lengths;
                let (median, late) = (lengths.percentile(50), lengths.percentile(99));
                met &= late <= 150
                    && if size <= 3 { (25..=60).contains(&median) } else { median <= 90 };
                cells += &format!(" {median} / {late} |");
            }
            println!("| difficulty {difficulty}, {skill} |{cells} {} |", self.verdict(met));
        }
    }

    fn denial(&mut self, denied: &str, lowest: u8, figures: bool, is_target: bool) {
        // Two lords cannot ally.
        let lords = if denied == "alliance" { 4 } else { 2 };
        let games = self.between(&[&format!("hard,no-{denied}"), "hard"], 4000);
        let games =
            Tournament { lords: vec![lords], difficulty: (lowest..=5).collect(), figures, ..games };
        let (wins, even) = (games.play().wins[0], 100.0 / f64::from(lords));
        let matters = wins.interval().1 < even;
        let met = if is_target {
            self.verdict(matters)
        } else if matters {
            "yes"
        } else {
            "no"
        };
        println!("| {denied} | {} | {wins} | {even}% | {met} |", wins.trials);
    }

    fn denials(&mut self) {
        let columns = ["Hard denied", "Games", "Wins against hard", "An even share", "It matters"];
        heading(&columns);
        for (nth, (denied, lowest)) in DENIALS.into_iter().enumerate() {
            self.denial(denied, lowest, false, nth < 8);
        }
        heading(&columns);
        for denied in ["figures", "guide", "informer", "ambush", "flank"] {
            self.denial(denied, 1, true, denied == "figures");
        }
    }
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn measure(percent: u32, seed: u32) -> Result<(), String> {
    let mut survey = Survey { percent, seed, missed: 0 };
    survey.duels();
    survey.margins();
    survey.seats();
    survey.temperaments();
    survey.lengths();
    survey.denials();
    match survey.missed {
        0 => Ok(()),
        missed => Err(format!("targets missed: {missed}")),
    }
}
