//! The tutorial: a real small game against a rival who waits, with a lesson for each step.

use crate::rules::{
    Command, Game, Kind, Level, Lord, Name, Order, Seat, Setup, Square, Terrain, Viewer,
};
use crate::ui::content::{self, Page};

const PUPIL: Lord = Lord::First;
const RIVAL: Lord = Lord::Second;
/// The treasury is filled to this each turn, so that no mistake can end the lessons.
const ALLOWANCE: i32 = 300;
const SCOUT: Square = Square::new(19, 16);
const VILLAGE: Square = Square::new(20, 11);

const LESSONS: [Page; 13] = [
    content::page("lesson move"),
    content::page("lesson quit"),
    content::page("lesson add"),
    content::page("lesson claim"),
    content::page("lesson knights"),
    content::page("lesson battle"),
    content::page("lesson baron"),
    content::page("lesson duke"),
    content::page("lesson chateau"),
    content::page("lesson village"),
    content::page("lesson tower"),
    content::page("lesson siege"),
    content::page("lesson end"),
];

pub fn page(lesson: u8) -> Page {
    LESSONS[usize::from(lesson).min(LESSONS.len() - 1)]
}

pub fn set_scene(game: &mut Game) {
    /// The middle, the radius and the terrain of each patch.
    const COUNTRY: [(u8, u8, u8, Terrain); 12] = [
        (4, 7, 2, Terrain::Forest),
        (6, 5, 1, Terrain::Forest),
        (8, 19, 2, Terrain::Forest),
        (11, 20, 1, Terrain::Forest),
        (24, 18, 2, Terrain::Forest),
        (27, 19, 1, Terrain::Forest),
        (35, 6, 2, Terrain::Forest),
        (15, 6, 1, Terrain::Mountain),
        (17, 5, 1, Terrain::Mountain),
        (19, 4, 1, Terrain::Mountain),
        (35, 16, 1, Terrain::Mountain),
        (37, 17, 1, Terrain::Mountain),
    ];
    let mut setup = Setup { lords: 2, difficulty: 2, seed: 1985, ..Setup::DEFAULT };
    for (lord, name) in [(PUPIL, &b"Anne"[..]), (RIVAL, b"Baldwin")] {
        let name = Name::new(name).unwrap_or(Name::NONE);
        setup.seats[lord] = Seat { name, human: lord == PUPIL, level: Level::Novice };
    }
    let (grid, home, seat) =
        (crate::rules::Grid::of_size(1), Square::new(12, 13), Square::new(28, 11));
    let mut stage = game.stage(&setup);
    let mut patch = |centre: Square, radius: u8, terrain: Terrain, owner: Option<Lord>| {
        grid.within(centre, radius).for_each(|square| stage.land(square, terrain, owner));
    };
    for (x, y, radius, terrain) in COUNTRY {
        patch(Square::new(x, y), radius, terrain, None);
    }
    patch(home, 2, Terrain::Clear, Some(PUPIL));
    patch(seat, 3, Terrain::Clear, Some(RIVAL));
    patch(Square::new(22, 11), 2, Terrain::Clear, Some(RIVAL));
    patch(VILLAGE, 0, Terrain::Village, Some(RIVAL));
    patch(seat, 0, Terrain::Chateau, Some(RIVAL));
    for (lord, start) in [(PUPIL, home), (RIVAL, seat)] {
        stage.start(lord, start);
        stage.piece(lord, Kind::Baron, start);
    }
    stage.piece(RIVAL, Kind::Yeoman, SCOUT);
    stage.ducats(PUPIL, ALLOWANCE);
    // Two rich lords would devalue the ducat.
    stage.ducats(RIVAL, ALLOWANCE / 2);
    stage.open();
}

/// The lesson that is due, going on from one that was reached.
pub fn progress(game: &Game, reached: u8) -> u8 {
    let view = game.view(Viewer::Lord(PUPIL));
    let [dukes, barons, knights, yeomen, archers, towers, _] = view.muster(PUPIL);
    let stormed = !view.tile(VILLAGE).is_held_by(RIVAL);
    let learnt = [
        view.turn() > 1 || view.pieces().any(|piece| !piece.path.is_empty()),
        view.turn() > 1,
        yeomen + archers > 0,
        view.pieces().any(|piece| piece.order == Order::Claim),
        knights >= 4 || barons + dukes > 1,
        view.seen_at(SCOUT).is_none_or(|seen| seen.lord != RIVAL),
        barons > 1 || dukes > 0,
        dukes > 0,
        view.chateau(PUPIL).is_some(),
        view.held(PUPIL, Terrain::Village) > 0,
        towers > 0 || stormed,
        stormed,
    ];
    reached + learnt.iter().skip(reached.into()).take_while(|&&learnt| learnt).count() as u8
}

/// The rival only waits, and yields when the lessons are over.
pub fn play_rival(game: &mut Game, reached: u8) {
    if usize::from(progress(game, reached)) == LESSONS.len() - 1 {
        // After a refusal the rules make him wait some turns before he asks again.
        let _ = game.command(Command::Yield);
    }
}

pub fn pay_allowance(game: &mut Game) {
    let ducats = game.view(Viewer::Lord(PUPIL)).ducats();
    game.restage().ducats(PUPIL, ducats.max(ALLOWANCE));
}
