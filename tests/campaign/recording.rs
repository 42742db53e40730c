//! A game as the player's decrees, a line for each of his parts.

use fire_and_sword::rules::{Command, Decree, Direction, Kind, Lord, Parley, Path, Role, Square};
use std::fmt::Debug;

/// What the player decreed in each of his parts, in order.
pub type Recording = Vec<Vec<Decree>>;

pub fn write(recording: &Recording) -> String {
    let line = |part: &Vec<Decree>| part.iter().map(words).collect::<Vec<_>>().join("; ") + ".\n";
    recording.iter().map(line).collect()
}

pub fn read(text: &str) -> Recording {
    let part = |line: &str| line.trim_end_matches('.').split_terminator("; ").map(decree).collect();
    text.lines().map(part).collect()
}

/// Its name and its values, as in "Add 3 4 Yeoman".
fn words(decree: &Decree) -> String {
    let text = match decree {
        Decree::Command(Command::Move(at, path)) => {
            format!("Move {at:?} {:?}", Vec::from_iter(*path))
        }
        Decree::Command(command) => format!("{command:?}"),
        other => format!("{other:?}"),
    };
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !["", "Square", "x", "y", "Some"].contains(word))
        .collect::<Vec<_>>()
        .join(" ")
}

fn named<T: Copy + Debug>(all: &[T], word: &str) -> T {
    *all.iter()
        .find(|value| format!("{value:?}") == word)
        .unwrap_or_else(|| panic!("what is {word}?"))
}

fn decree(text: &str) -> Decree {
    let words: Vec<&str> = text.split(' ').collect();
    let number = |at: usize| words[at].parse::<u16>().expect("a number");
    let square = |at: usize| Square::new(number(at) as u8, number(at + 1) as u8);
    let lord = |at: usize| named(&Lord::ALL, words[at]);
    Decree::Command(match words[0] {
        "VillageAt" => return Decree::VillageAt(square(1)),
        "Trade" => return Decree::Trade(lord(1), number(2)),
        "Parley" if words[1] == "Offer" => return Decree::Parley(Some(Parley::Offer(lord(2)))),
        "Move" => {
            let steps = words[3..].iter().map(|word| named(&Direction::ALL, word));
            Command::Move(square(1), steps.fold(Path::STAY, Path::then))
        }
        "GoTo" => Command::GoTo(square(1), square(3)),
        "Flank" => Command::Flank(square(1), square(3)),
        "Add" => Command::Add(square(1), named(&Kind::ALL, words[3])),
        "Place" => Command::Place(named(&[Role::Guide, Role::Informer], words[1]), square(2)),
        "Claim" => Command::Claim(square(1)),
        "Guard" => Command::Guard(square(1)),
        "Ambush" => Command::Ambush(square(1)),
        "Cancel" => Command::Cancel(square(1)),
        "Chateau" => Command::Chateau(square(1)),
        "Elevate" => Command::Elevate(square(1)),
        "Fire" => Command::Fire(square(1)),
        "Plant" => Command::Plant(square(1)),
        "Ramparts" => Command::Ramparts(square(1)),
        "Siege" => Command::Siege(square(1)),
        "Trees" => Command::Trees(square(1)),
        "Dismiss" => Command::Dismiss(square(1)),
        "Raze" => Command::Raze(square(1)),
        "Village" => Command::Village,
        "Yield" => Command::Yield,
        "Offer" => Command::Offer(lord(1)),
        "Break" => Command::Break(lord(1)),
        "Accept" => Command::Accept(lord(1)),
        "AcceptYield" => Command::AcceptYield(lord(1)),
        "Send" => Command::Send(lord(1), number(2)),
        _ => panic!("no decree is written {text:?}"),
    })
}
