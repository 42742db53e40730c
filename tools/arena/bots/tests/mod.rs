use crate::bots::board::Board;
use fire_and_sword::rules::{Game, Lord, Setup, Square, Viewer};

/// The smallest world, with nothing on it to slow a step.
fn open_country() -> Board {
    let mut game = Box::new(Game::blank());
    game.begin(&Setup::DEFAULT);
    let mut board = Board::read(&game.view(Viewer::Lord(Lord::First)), Lord::First, &[]);
    board.costs.fill(1);
    board
}

#[test]
fn a_blur_shares_a_value_evenly_across_the_seams() {
    let board = open_country();
    let corner = Square::new(0, 0);
    let mut map = vec![0.0; board.tiles.len()];
    map[board.cell(corner)] = 25.0;
    for (cell, mean) in board.blur(&map, 2).into_iter().enumerate() {
        let is_near = board.grid.distance(corner, board.grid.square(cell)) <= 2;
        assert_eq!(mean, f32::from(is_near));
    }
}

#[test]
fn a_spread_falls_by_the_steps_taken_across_the_seams() {
    let board = open_country();
    for peak in [Square::new(0, 0), Square::new(39, 21), Square::new(20, 12)] {
        let mut map = vec![-100.0; board.tiles.len()];
        map[board.cell(peak)] = 0.0;
        board.spread(&mut map, 1.0);
        for square in board.grid.within(peak, 8) {
            assert_eq!(-map[board.cell(square)], f32::from(board.grid.distance(peak, square)));
        }
    }
}
