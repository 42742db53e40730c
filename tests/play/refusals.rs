//! A refusal names its true cause, and offers no remedy that could not work.

use crate::table::*;

fn ring(stage: &mut Stage, terrain: Terrain, owner: Option<Lord>) {
    for square in Grid::of_size(1).around(HOME) {
        stage.land(square, terrain, owner);
    }
}

#[test]
fn a_village_with_no_site_is_told_what_is_in_the_way() {
    let hemmed_in = |east| {
        duel(2, |stage| {
            stage.land(HOME, Terrain::Chateau, Some(A));
            ring(stage, Terrain::Mountain, Some(A));
            stage.land(at(0, 1), Terrain::Forest, Some(B));
            stage.land(at(1, 0), east, Some(A));
        })
    };
    hemmed_in(Terrain::Mountain)
        .then("v", "No room for a village: the way is barred by mountains, others' land.");
    hemmed_in(Terrain::Rampart).then("v", "barred by mountains, buildings, others' land.");
    hemmed_in(Terrain::Forest).then("v", "T fells forest");
}

#[test]
fn a_recruit_far_from_any_noble_is_told_so_even_on_a_piece() {
    alone(1, |stage| stage.piece(A, Kind::Yeoman, at(8, 0)))
        .then("RIGHT*8 a", "next to one of your nobles");
}

#[test]
fn a_recruit_with_no_square_is_told_what_is_in_the_way() {
    let crowded = |free: bool| {
        duel(1, |stage| {
            for square in Grid::of_size(1).around(HOME).into_iter().skip(free.into()) {
                stage.piece(A, Yeoman, square);
            }
        })
    };
    crowded(false).then("a", "your noble is hemmed in by pieces.");
    crowded(false).then("RIGHT a", "your noble is hemmed in by pieces.");
    crowded(true).then("RIGHT a", "Add:").then("", "10,9");
    let mut abroad = duel(1, |stage| {
        ring(stage, Terrain::Clear, Some(B));
        stage.land(at(1, 0), Terrain::Mountain, None);
    });
    abroad.then("a", "hemmed in by mountains, others' land.");
    duel(1, |stage| stage.land(at(1, 0), Terrain::Clear, Some(B)))
        .then("RIGHT a", "only on your own land or on unclaimed land");
}

#[test]
fn what_cannot_be_dismissed_says_who_needs_it() {
    let mut game = alone(2, |stage| {
        stage.piece(A, Knight, at(1, 0));
        stage.land(at(2, 0), Terrain::Chateau, Some(A));
        stage.land(at(3, 0), Terrain::Village, Some(A));
    });
    game.then("RIGHT DEL", "That knight cannot be dismissed, as each baron needs 2");
    game.then("RIGHT DEL", "while you hold a village or a town");
}

#[test]
fn a_new_tower_says_why_it_cannot_move() {
    alone(2, |stage| stage.piece(A, Yeoman, at(1, 0)))
        .keys("RIGHT s")
        .then("INS RIGHT 1", "takes this turn to build");
}
