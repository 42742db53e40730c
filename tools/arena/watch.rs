//! One game shown turn by turn, for finding out why a contender lost it.

use crate::tournament::Tournament;
use fire_and_sword::rules::{Game, Terrain, View, Viewer};

/// In the order of `Kind`.
const PIECES: [char; 7] = ['D', 'B', 'K', 'Y', 'A', 'T', 'W'];
/// In the order of `Terrain`.
const GROUND: [char; 8] = [' ', '"', '^', ' ', 'v', 't', 'c', '#'];
/// The mark of each seat's land.
const FIEFS: [char; 6] = ['.', 'x', 'o', '-', '+', '='];

fn print_standings(game: &Game) {
    let view = game.view(Viewer::Spectator);
    print!(
        "{:3} win {:4} prices {:3}",
        view.turn(),
        view.winning_fief(view.turn()),
        view.price_index()
    );
    for lord in game.living() {
        let own = game.view(Viewer::Lord(lord));
        let income = own.budget().map_or(0, |budget| budget.income());
        let kinds = PIECES.iter().zip(view.muster(lord)).filter(|&(_, count)| count > 0);
        let army: String = kinds.map(|(sign, count)| format!("{count}{sign}")).collect();
        let towns = view.held(lord, Terrain::Village) + view.held(lord, Terrain::Town);
        print!(
            " | {:4} sq {:4} d +{income:<3} {towns:2} v {army:16}",
            view.fief(lord),
            own.ducats()
        );
    }
    println!();
}

fn print_map(view: &View) {
    let grid = view.grid();
    for index in 0..grid.area() {
        let square = grid.square(index);
        let tile = view.tile(square);
        let ground = if tile.is_burning() { '*' } else { GROUND[tile.terrain() as usize] };
        match view.seen_at(square) {
            Some(seen) => print!("{}{}", PIECES[seen.kind as usize], seen.lord as u8 + 1),
            None => print!("{}{ground}", tile.owner().map_or(' ', |owner| FIEFS[owner as usize])),
        }
        if square.x + 1 == grid.width {
            println!();
        }
    }
}

/// Plays the tournament's first game, with a map on every so many turns.
pub fn run(tournament: &Tournament, map_turns: u16) -> Result<(), String> {
    tournament.check()?;
    let (_, record) = tournament.watch_one(0, &tournament.contenders, &mut |game| {
        print_standings(game);
        if game.turn().is_multiple_of(map_turns) {
            print_map(&game.view(Viewer::Spectator));
        }
    });
    match record.winner {
        Some(lord) => println!("Seat {} wins.", lord as u8 + 1),
        None => println!("Nobody wins."),
    }
    Ok(())
}
