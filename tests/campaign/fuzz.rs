//! Seeded changes to real scenarios. Each is refused at a real place, or plays and saves soundly.

use crate::chapters::source;
use crate::table::*;
use fire_and_sword::rules::Dice;

const TRIES: u32 = 1500;

fn mutate(dice: &mut Dice, words: &[&str], lines: &mut Vec<Vec<u8>>) {
    let mut pick = |limit: usize| dice.below(limit as u32) as usize;
    // Most lines are rows of the map, where there is least to go wrong.
    let mut at = pick(lines.len());
    while !lines[at].contains(&b' ') && pick(10) > 0 {
        at = pick(lines.len());
    }
    let mut parts: Vec<Vec<u8>> = lines[at].split(|&byte| byte == b' ').map(Vec::from).collect();
    let part = pick(parts.len());
    match pick(8) {
        0 => return drop(lines.remove(at)),
        1 => return lines.insert(pick(lines.len()), lines[at].clone()),
        2 => parts[part].insert(0, pick(256) as u8),
        3 => parts[part] = ["0", "1", "40", "255", "65535", "0,0", "39,21"][pick(7)].into(),
        4 => parts.truncate(part),
        5 => parts.insert(part, words[pick(words.len())].into()),
        _ => parts[part] = words[pick(words.len())].into(),
    }
    lines[at] = parts.join(&b' ');
}

#[test]
fn an_altered_scenario_is_refused_at_a_real_place_or_else_plays() {
    let sources: Vec<String> = (0..=11).map(source).collect();
    let (mut refused, mut played) = (0, 0);
    for seed in 0..TRIES {
        let dice = &mut Dice::new(seed);
        let text = &sources[seed as usize % sources.len()];
        let statements =
            text.lines().filter(|line| !line.contains("say ") && !line.starts_with("brief"));
        let words: Vec<&str> =
            statements.flat_map(str::split_whitespace).filter(|word| word.len() < 12).collect();
        let mut lines: Vec<Vec<u8>> = text.lines().map(Vec::from).collect();
        for _ in 0..=dice.below(3) {
            mutate(dice, &words, &mut lines);
        }
        // The program checks the whole game at the end of each turn.
        let mut machine = with_file("A.SCN", lines.join(&b'\n'));
        let (code, message) = outcome(&mut machine, "/SCENARIO:A.SCN /WATCH /FAST /TURNS:4");
        if code == 0 {
            played += 1;
            let (mut game, mut minds) = machine.read_scenario("A.SCN").unwrap();
            machine.put_game(fire_and_sword::files::Slot::Game(1), &mut game, &mut minds);
            assert_eq!(outcome(&mut machine, "/LOAD:1 /EXPORT:B.SCN").0, 0, "seed {seed}");
        } else {
            refused += 1;
            let number =
                message.split([' ', ',']).nth(2).and_then(|word| word.parse::<usize>().ok());
            assert!(number.is_some_and(|line| line <= lines.len() + 3), "seed {seed}: {message}");
        }
    }
    assert!(refused > TRIES / 5 && played > TRIES / 5, "{refused} refused, {played} played");
}

#[test]
fn bytes_at_random_are_refused() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let start: &[u8] = [&b""[..], b"\xFF\xFE", b"title ", b"lord "][seed as usize % 4];
        let noise = (0..dice.below(400)).map(|_| dice.roll() as u8).collect::<Vec<_>>();
        let (code, message) =
            outcome(&mut with_file("A.SCN", [start, &noise].concat()), "/SCENARIO:A.SCN");
        assert!(code == 1 && message.starts_with("A.SCN line "), "seed {seed}: {message}");
    }
}
