//! New worlds.

use crate::scene::*;

fn world(seed: u32, size: u8, mix: Mix, lords: u8) -> Game {
    let mut game = Game::blank();
    game.begin(&Setup { seed, size, mix, ..setup(lords) });
    game
}

fn terrains(game: &Game) -> Vec<Terrain> {
    let view = game.view(Viewer::Public);
    (0..view.grid().height).flat_map(|y| view.row(y)).map(Tile::terrain).collect()
}

/// Every size and mix, twice.
fn worlds(lords: u8) -> impl Iterator<Item = Game> {
    (0..40).map(move |seed| world(seed, 1 + seed as u8 % 5, Mix::ALL[seed as usize % 4], lords))
}

#[test]
fn the_same_answers_give_the_same_world_whatever_came_before() {
    let mut used = world(9, 5, Mix::Forest, 6);
    used.begin(&Setup { seed: 1, ..setup(3) });
    assert_eq!(used.hash(), world(1, 2, Mix::Plains, 3).hash());
    assert_ne!(terrains(&used), terrains(&world(2, 2, Mix::Plains, 3)));
}

#[test]
fn size_1_fills_the_screen() {
    assert_eq!(
        [1, 5].map(Grid::of_size).map(|grid| (grid.width, grid.height)),
        [(40, 22), (120, 66)]
    );
}

#[test]
fn each_mix_has_its_share_of_forest_and_mountains() {
    for game in worlds(1) {
        let (land, (forest, mountain)) = (terrains(&game), MIXES[game.setup().mix as usize]);
        for (terrain, percent) in [(Land::Forest, forest), (Land::Mountain, mountain)] {
            let found = land.iter().filter(|&&here| here == terrain).count() * 100 / land.len();
            assert!(
                found > 0 && found.abs_diff(percent.into()) <= 4,
                "{found}% {terrain:?} in {:?}",
                game.setup().seed
            );
        }
    }
    let roughness = MIXES.map(|(forest, mountain)| forest + 2 * mountain);
    assert!(roughness[0] < roughness[1] && roughness[1] < roughness[2].min(roughness[3]));
}

#[test]
fn woods_and_ranges_hang_together_and_run_across_the_seams() {
    // Changes of terrain between neighbours, and pairs looked at: inside, and over each seam.
    let mut changes = [(0.0, 0.0); 3];
    for game in worlds(1) {
        let (grid, land) = (game.view(Viewer::Public).grid(), terrains(&game));
        let alike = |at: usize, other: &Square| land[grid.index(*other)] == land[at];
        for terrain in [Land::Forest, Land::Mountain] {
            let squares: Vec<_> = (0..land.len()).filter(|&at| land[at] == terrain).collect();
            let company = |&at: &usize| {
                grid.around(grid.square(at)).iter().filter(|other| alike(at, other)).count()
            };
            let mean = squares.iter().map(company).sum::<usize>() as f64 / squares.len() as f64;
            assert!(
                mean > 2.0 + 5.0 * squares.len() as f64 / land.len() as f64,
                "{terrain:?}: {mean}"
            );
        }
        for (at, direction) in (0..land.len()).flat_map(|at| [(at, East), (at, South)]) {
            let (from, to) = (grid.square(at), grid.step(grid.square(at), direction));
            let (changed, pairs) =
                &mut changes[usize::from(to.x < from.x) + 2 * usize::from(to.y < from.y)];
            (*changed, *pairs) = (*changed + f64::from(!alike(at, &to)), *pairs + 1.0);
        }
    }
    let [inside, east, south] = changes.map(|(changed, pairs)| changed / pairs);
    assert!(east.max(south) < inside * 1.3, "{inside} inside, {east} and {south} at the seams");
}

#[test]
fn every_lord_starts_as_a_baron_with_a_like_fief_well_apart() {
    for game in (1..=6).flat_map(worlds) {
        assert_eq!(game.audit(), Ok(()));
        let mut roughness = Vec::new();
        for lord in game.seated() {
            let view = game.view(Viewer::Lord(lord));
            let (grid, start, side) =
                (view.grid(), view.start(lord), 2 * u16::from(START_RADIUS) + 1);
            assert_eq!(
                view.seen(lord).collect::<Vec<_>>(),
                [Seen { lord, kind: Baron, square: start }]
            );
            assert_eq!((view.ducats(), view.fief(lord)), (START_DUCATS, side * side));
            assert_eq!(view.budget().unwrap().land, i32::from(side * side));
            assert!(grid.within(start, 1).all(|at| view.tile(at).terrain() == Land::Clear));
            let gaps = view.rivals(lord).map(|rival| grid.distance(start, view.start(rival)));
            assert!(gaps.min().is_none_or(|gap| gap >= grid.width / 5), "{:?}", game.setup());
            roughness.push(
                grid.within(start, 5)
                    .map(|at| u32::from(view.tile(at).terrain().entry()))
                    .sum::<u32>(),
            );
        }
        roughness.sort();
        assert!(roughness[roughness.len() - 1] * 100 <= roughness[0] * 110, "{roughness:?}");
    }
}
