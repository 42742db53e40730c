//! Small scenes in which a mechanic should pay, each played many times with it and without it.
//! These mechanics come up too seldom to show in the result of a whole game.

use crate::measures::survey::{Survey, heading, row};
use crate::tally::Share;
use fire_and_sword::ai::name_lords;
use fire_and_sword::rules::{
    Command, Direction, Game, Kind, Lord, Path, Phase, Role, Setup, Square, Stage, Terrain, Viewer,
};

const ATTACKER: Lord = Lord::First;
const DEFENDER: Lord = Lord::Second;
const CHATEAU: Square = Square::new(30, 16);
/// The middle of the town's western side, the square outside it, and the one beyond that.
const GATE: Square = Square::new(29, 16);
const WALL: Square = Square::new(28, 16);
const FIELD: Square = Square::new(27, 16);
/// Where a siege tower sets out from.
const CAMP: Square = Square::new(12, 16);
const SETTLEMENTS: u16 = 6;

const TRIALS: u32 = 400;
/// The points by which a mechanic must better its user's chance.
const LEAST_GAIN: f64 = 25.0;
/// The percentage of turns on which a piece must be able to move, however many spells are cast.
const LEAST_UNFROZEN: f64 = 50.0;

struct Situation {
    mechanic: &'static str,
    aim: &'static str,
    /// Plays the scene on a seed, with the mechanic or without, and says whether the aim was met.
    play: fn(u32, bool) -> bool,
}

const SITUATIONS: [Situation; 5] = [
    Situation {
        mechanic: "Planting",
        aim: "A knight with 70 ducats burns half of a town in open country",
        play: |seed, plants| burn_town(seed, plants, false),
    },
    Situation {
        mechanic: "Ramparts",
        aim: "With three of them on his side, the town outlasts that knight",
        play: |seed, is_walled| !burn_town(seed, true, is_walled),
    },
    Situation {
        mechanic: "Ambush",
        aim: "A yeoman in a wood captures a knight who rides past",
        play: waylay_knight,
    },
    Situation {
        mechanic: "Flanking",
        aim: "A tower 16 squares away takes a village within 7 turns",
        play: |seed, flanks| storm_town(seed, flanks, false),
    },
    Situation {
        mechanic: "The informer",
        aim: "The town outlasts that flanking tower",
        play: |seed, is_watched| !storm_town(seed, true, is_watched),
    },
];

/// A duel on open ground, with both barons far from the defender's town.
fn scene(seed: u32, furnish: impl FnOnce(&mut Stage)) -> Box<Game> {
    let mut setup =
        Setup { seed, lords: 2, size: 2, difficulty: 4, figures: true, ..Setup::DEFAULT };
    name_lords(&mut setup);
    let mut game = Box::new(Game::blank());
    let mut stage = game.stage(&setup);
    stage.luck(seed);
    for (lord, home) in [(ATTACKER, Square::new(2, 2)), (DEFENDER, Square::new(50, 2))] {
        stage.start(lord, home);
        stage.piece(lord, Kind::Baron, home);
        stage.ducats(lord, 200);
    }
    stage.land(CHATEAU, Terrain::Chateau, Some(DEFENDER));
    for (x, y) in [(29, 15), (29, 16), (29, 17), (30, 15), (30, 17), (31, 16)] {
        stage.land(Square::new(x, y), Terrain::Village, Some(DEFENDER));
    }
    furnish(&mut stage);
    stage.open();
    game
}

/// Plays a turn in which one lord gives some commands. Any that are refused are passed over.
fn turn(game: &mut Game, lord: Lord, commands: &[Command]) {
    let turn = game.turn();
    while game.turn() == turn && game.phase() != Phase::Over {
        if game.phase() == Phase::Seneschal && game.acting() == Some(lord) {
            for &command in commands {
                game.command(command).ok();
            }
        }
        game.advance(None);
    }
}

fn villages(game: &Game) -> u16 {
    game.view(Viewer::Public).held(DEFENDER, Terrain::Village)
}

fn burn_town(seed: u32, plants: bool, is_walled: bool) -> bool {
    let wall = [15, 16, 17].map(|y| Square::new(WALL.x, y));
    let mut game = scene(seed, |stage| {
        stage.piece(ATTACKER, Kind::Knight, FIELD);
        if is_walled {
            wall.iter().for_each(|&square| stage.land(square, Terrain::Rampart, Some(DEFENDER)));
        }
    });
    let mut commands = Vec::new();
    if plants {
        commands.push(Command::Plant(FIELD));
    }
    commands.extend(wall.map(Command::Fire));
    turn(&mut game, ATTACKER, &commands);
    while game.view(Viewer::Public).fires() > 0 {
        turn(&mut game, ATTACKER, &[]);
    }
    villages(&game) <= SETTLEMENTS / 2
}

fn waylay_knight(seed: u32, hides: bool) -> bool {
    let wood = Square::new(20, 25);
    let road = Square::new(14, 24);
    let mut game = scene(seed, |stage| {
        stage.land(wood, Terrain::Forest, Some(DEFENDER));
        stage.piece(DEFENDER, Kind::Yeoman, wood);
        stage.piece(ATTACKER, Kind::Knight, road);
    });
    turn(&mut game, DEFENDER, &[if hides { Command::Ambush(wood) } else { Command::Guard(wood) }]);
    turn(&mut game, ATTACKER, &[Command::Move(road, Path::straight(Direction::East, 8))]);
    // A yeoman who only watched has his chance now, if the knight has stopped within reach.
    let knight = game.view(Viewer::Spectator).seen(ATTACKER).find(|seen| seen.kind == Kind::Knight);
    let Some(knight) = knight else { return true };
    turn(&mut game, DEFENDER, &[Command::GoTo(wood, knight.square)]);
    game.view(Viewer::Spectator).muster(ATTACKER)[Kind::Knight as usize] == 0
}

fn storm_town(seed: u32, flanks: bool, is_watched: bool) -> bool {
    let mut game = scene(seed, |stage| {
        stage.piece(ATTACKER, Kind::Tower, CAMP);
        if is_watched {
            stage.figure(DEFENDER, Role::Informer, GATE);
        }
    });
    if flanks {
        turn(&mut game, ATTACKER, &[Command::Flank(CAMP, WALL)]);
    }
    while game.turn() <= 7 {
        let tower =
            game.view(Viewer::Spectator).seen(ATTACKER).find(|seen| seen.kind == Kind::Tower);
        let march = tower.map(|tower| Command::GoTo(tower.square, GATE));
        turn(&mut game, ATTACKER, march.as_slice());
    }
    villages(&game) < SETTLEMENTS
}

/// Whether a yeoman gets anywhere in one turn, three squares from each of four rival wizards.
fn walks_among_wizards(seed: u32) -> bool {
    let mut game = scene(seed, |stage| {
        stage.piece(DEFENDER, Kind::Yeoman, CAMP);
        for (dx, dy) in [(-3, -3), (3, -3), (-3, 3), (3, 3)] {
            let post = Square::new(CAMP.x.wrapping_add_signed(dx), CAMP.y.wrapping_add_signed(dy));
            stage.piece(ATTACKER, Kind::Wizard, post);
        }
    });
    turn(&mut game, DEFENDER, &[Command::Move(CAMP, Path::straight(Direction::East, 4))]);
    game.view(Viewer::Spectator).own_at(CAMP).is_none_or(|piece| piece.lord != DEFENDER)
}

pub fn measure(survey: &mut Survey) {
    heading(&["Mechanic", "Situation", "Without it", "With it"]);
    for Situation { mechanic, aim, play } in SITUATIONS {
        let seeds = survey.seeds(TRIALS);
        let [without, with] = [false, true].map(|is_used| {
            let mut met = Share::default();
            seeds.iter().for_each(|&seed| met.add(play(seed, is_used)));
            met.percent()
        });
        let with = survey.judge_percent(with, with - without >= LEAST_GAIN);
        row(&[mechanic.to_string(), aim.to_string(), format!("{without:.0}%"), with]);
    }
    let mut walks = Share::default();
    survey.seeds(TRIALS).into_iter().for_each(|seed| walks.add(walks_among_wizards(seed)));
    let walks = survey.judge_percent(walks.percent(), walks.percent() >= LEAST_UNFROZEN);
    println!(
        "\nA yeoman with four rival wizards three squares away still moves on {walks} of turns."
    );
}
