//! Many games, with the seats rotated.

use crate::bout::{self, Counts, LAST_TURN, Record, Terms};
use crate::contender::{Contender, named};
use crate::parallel::in_parallel;
use crate::tally::{Lengths, Share};
use clap::builder::RangedI64ValueParser;
use clap::{Args, value_parser};
use fire_and_sword::rules::{Dice, Game, MAX_LORDS, Mix, Setup, Variants};
use std::collections::BTreeSet;

#[derive(Args, Clone)]
pub struct Tournament {
    /// Who plays; the last fills any seats that are left
    #[arg(default_values = ["hard", "fair"], num_args = 1..=MAX_LORDS)]
    pub contenders: Vec<Contender>,
    #[arg(long, default_value_t = 1000, value_parser = games())]
    pub games: u32,
    /// The seed of the first game; each has the next
    #[arg(long, default_value_t = 0)]
    pub seed: u32,
    /// Lords in a game, drawn from a list [default: one for each contender]
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u8).range(1..=6))]
    pub lords: Vec<u8>,
    /// World sizes to draw from
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5", value_parser = value_parser!(u8).range(1..=5))]
    pub size: Vec<u8>,
    /// Difficulties to draw from
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5", value_parser = value_parser!(u8).range(1..=5))]
    pub difficulty: Vec<u8>,
    /// Terrain mixes to draw from
    #[arg(long, value_delimiter = ',', default_value = "steppes,plains,alpine,forest", value_parser = mix)]
    pub terrain: Vec<Mix>,
    /// Play with the Guide and the Peasant Informer
    #[arg(long)]
    pub figures: bool,
    /// Play with homage
    #[arg(long)]
    pub homage: bool,
}

pub fn games() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=1_000_000)
}

fn mix(name: &str) -> Result<Mix, String> {
    named(name, &Mix::NAMES, &Mix::ALL)
        .ok_or_else(|| format!("it is one of {}", Mix::NAMES.join(", ")))
}

pub struct Results {
    /// Each contender's wins, of the games in which it played.
    pub wins: Vec<Share>,
    pub seats: [Share; MAX_LORDS],
    pub lengths: Lengths,
    /// Each contender's commands, and the seats that it took to give them.
    pub counts: Vec<(Counts, u32)>,
}

impl Tournament {
    /// Contenders, as they would be typed, on every size, difficulty and terrain.
    pub fn between(contenders: &[&str], games: u32, seed: u32) -> Tournament {
        Tournament {
            contenders: contenders.iter().map(|name| name.parse().expect("a known name")).collect(),
            games,
            seed,
            lords: Vec::new(),
            size: (1..=5).collect(),
            difficulty: (1..=5).collect(),
            terrain: Mix::ALL.to_vec(),
            figures: false,
            homage: false,
        }
    }

    pub fn check(&self) -> Result<(), String> {
        match self.lords.iter().find(|&&lords| usize::from(lords) < self.contenders.len()) {
            Some(lords) => {
                Err(format!("{} contenders cannot sit in {lords} seats", self.contenders.len()))
            }
            None => Ok(()),
        }
    }

    pub fn terms(&self, nth: u32) -> Terms {
        fn draw<T: Copy>(dice: &mut Dice, choices: &[T]) -> Option<T> {
            choices.get(dice.below(choices.len() as u32) as usize).copied()
        }
        let (seed, usual) = (self.seed.wrapping_add(nth), Setup::DEFAULT);
        let dice = &mut Dice::new(seed.rotate_left(16) ^ 0xA7E4A);
        let setup = Setup {
            seed,
            lords: draw(dice, &self.lords).unwrap_or(self.contenders.len() as u8),
            size: draw(dice, &self.size).unwrap_or(usual.size),
            difficulty: draw(dice, &self.difficulty).unwrap_or(usual.difficulty),
            mix: draw(dice, &self.terrain).unwrap_or(usual.mix),
            figures: self.figures,
            ..usual
        };
        Terms { setup, variants: Variants::NONE.with_homage(self.homage) }
    }

    /// Plays one game, and says which contender had each seat.
    pub fn play_one(&self, nth: u32, contenders: &[Contender]) -> (Vec<usize>, Record) {
        self.watch_one(nth, contenders, &mut |_| {})
    }

    /// The same, showing the game to `each_turn` at the end of every turn.
    pub fn watch_one(
        &self,
        nth: u32,
        contenders: &[Contender],
        each_turn: &mut dyn FnMut(&Game),
    ) -> (Vec<usize>, Record) {
        let terms = self.terms(nth);
        let lords = usize::from(terms.setup.lords);
        let seating =
            (0..lords).map(|seat| ((seat + nth as usize) % lords).min(contenders.len() - 1));
        let seats: Vec<_> = seating.clone().map(|contender| &contenders[contender]).collect();
        (seating.collect(), bout::play(terms, &seats, each_turn))
    }

    pub fn play(&self) -> Results {
        let games = in_parallel(self.games, |nth| self.play_one(nth, &self.contenders));
        let mut results = Results {
            wins: vec![Share::default(); self.contenders.len()],
            seats: Default::default(),
            lengths: Lengths::new(games.iter().map(|(_, record)| record.turns).collect()),
            counts: vec![Default::default(); self.contenders.len()],
        };
        for (seating, record) in games {
            let winner = record.winner.map(|lord| lord as usize);
            for (contender, wins) in results.wins.iter_mut().enumerate() {
                wins.add(winner.is_some_and(|seat| seating[seat] == contender));
            }
            for (seat, counts) in record.counts.into_iter().enumerate() {
                results.seats[seat].add(winner == Some(seat));
                let (totals, seats) = &mut results.counts[seating[seat]];
                counts
                    .into_iter()
                    .for_each(|(name, count)| *totals.entry(name).or_default() += count);
                *seats += 1;
            }
        }
        results
    }

    pub fn report(&self) -> Result<(), String> {
        self.check()?;
        let results = self.play();
        println!("Wins in {} games, with 95% intervals", self.games);
        for (nth, (contender, wins)) in self.contenders.iter().zip(&results.wins).enumerate() {
            println!("  {wins:>20}  #{} {}", nth + 1, contender.name);
        }
        for (seat, wins) in results.seats.iter().enumerate().filter(|(_, wins)| wins.trials > 0) {
            println!("  {wins:>20}  seat {}", seat + 1);
        }
        let [least, median, late, most] =
            [0, 50, 99, 100].map(|percent| results.lengths.percentile(percent));
        let undecided = self.games - results.wins.iter().map(|wins| wins.hits).sum::<u32>();
        println!("\nTurns: least {least}, median {median}, 99% by {late}, most {most}");
        println!("Without a winner after {LAST_TURN} turns: {undecided}");
        let heads = (1..=self.contenders.len()).map(|nth| format!("{:>9}", format!("#{nth}")));
        println!("\nCommands a lord a game{}", heads.collect::<String>());
        let names: BTreeSet<_> =
            results.counts.iter().flat_map(|(counts, _)| counts.keys()).collect();
        for name in names {
            let means = results.counts.iter().map(|(counts, seats)| {
                format!("{:9.2}", *counts.get(name).unwrap_or(&0) as f64 / f64::from(*seats))
            });
            println!("  {name:20}{}", means.collect::<String>());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn small(contenders: &[&str]) -> Tournament {
        Tournament { size: vec![2], difficulty: vec![4], ..Tournament::between(contenders, 12, 0) }
    }

    #[test]
    fn seats_rotate_and_the_last_contender_fills_the_rest() {
        let games = Tournament { lords: vec![3], ..small(&["hard", "easy"]) };
        let seatings = [0, 1, 2].map(|nth| games.play_one(nth, &games.contenders).0);
        assert_eq!(seatings, [[0, 1, 1], [1, 1, 0], [1, 0, 1]]);
        let results = games.play();
        assert_eq!((results.wins[0].hits + results.wins[1].hits, results.counts[1].1), (12, 24));
        assert!(results.wins[0].hits > results.wins[1].hits);
    }

    #[test]
    fn what_is_denied_is_never_used() {
        let counts = small(&["Hard, no-knight,no-archer,no-fire", "hard"]).play().counts;
        for command in ["add knight", "add archer", "fire"] {
            assert!(
                !counts[0].0.contains_key(command) && counts[1].0.contains_key(command),
                "{command}"
            );
        }
    }

    #[test]
    fn each_bot_beats_an_easy_lord() {
        for bot in crate::bots::NAMES {
            let games = Tournament { size: vec![1], difficulty: vec![1], ..small(&[bot, "easy"]) };
            assert!(games.play().wins[0].percent() > 60.0, "{bot}");
        }
    }

    #[test]
    fn a_town_raider_raises_towers() {
        let counts = &small(&["town-raider", "planner,zeal=0,reach=0"]).play().counts;
        let towers = |counts: &Counts| {
            counts.get("siege").unwrap_or(&0) + counts.get("add tower").unwrap_or(&0)
        };
        assert!(towers(&counts[0].0) > towers(&counts[1].0) + 12);
    }

    #[test]
    fn claim_gives_every_commoner_a_standing_order() {
        let counts = small(&["planner,claim", "planner"]).play().counts;
        // A chase is a standing order too.
        assert!(counts[0].0["standing order"] > 5 * counts[1].0["standing order"]);
    }

    #[test]
    fn a_bot_chases_only_what_is_worth_its_price() {
        let counts = small(&["planner", "planner,pursuit=255,charge=255,sally=255"]).play().counts;
        let chases = |counts: &Counts| counts.get("standing order").copied().unwrap_or(0);
        assert!(chases(&counts[0].0) > 3 * chases(&counts[1].0) + 12);
    }

    #[test]
    fn homage_is_in_play_only_when_asked_for() {
        for homage in [false, true] {
            let games = Tournament { homage, ..small(&["easy", "easy"]) };
            let game = bout::begin(games.terms(0));
            assert_eq!(game.view(fire_and_sword::rules::Viewer::Public).homage(), homage);
        }
    }

    #[test]
    fn a_bad_contender_or_too_few_seats_is_refused_by_name() {
        for (text, word) in [
            ("harder", "harder"),
            ("hard,no-dragon", "dragon"),
            ("fair,envy=256", "256"),
            ("easy,luck=1", "luck"),
            ("planner,no-fire", "no-fire"),
        ] {
            assert!(text.parse::<Contender>().unwrap_err().contains(word));
        }
        assert!(Tournament { lords: vec![1], ..small(&["hard", "easy"]) }.check().is_err());
    }
}
