//! Three lords with one idea each. They steer, budget and seek victory with hard's own code,
//! and `cargo arena tune` has set their weights against hard.

use fire_and_sword::ai::Knob::{self, *};
use fire_and_sword::ai::{Means, Style};
use fire_and_sword::rules::Skill;

pub const NAMES: [&str; 3] = ["expander", "rusher", "sitter"];

/// What every lord needs to claim land and to win.
const NEEDS: Means = Means::KNIGHT.union(Means::YEOMAN).union(Means::CHATEAU);

pub fn style(name: &str) -> Option<Style> {
    let (means, weights): (Means, &[(Knob, u8)]) = match name {
        // Every ducat goes to claiming land, rivals' too. It seeks no fight.
        "expander" => {
            (Means::ARCHER, &[(Screen, 0), (Drift, 16), (Urge, 13), (Rangers, 1), (Ambition, 98)])
        }
        // Knights ride down nobles from the first turn, on what yeomen earn.
        "rusher" => (
            Means::ATTACK | Means::WIZARD,
            &[(Vanguard, 4), (Regicide, 218), (Horizon, 1), (Ambition, 84)],
        ),
        // A walled town, and the share of the world that lies nearest it. It besieges nobody.
        "sitter" => (
            Means::VILLAGE
                | Means::RAMPART
                | Means::ARCHER
                | Means::TREES
                | Means::TOWER
                | Means::ATTACK,
            &[
                (Homing, 200),
                (Besiegers, 0),
                (Plunder, 40),
                (Drift, 22),
                (Rangers, 3),
                (Thrift, 98),
                (Ambition, 86),
                (Bowmen, 86),
                (Retinue, 0),
                (Relief, 5),
            ],
        ),
        _ => return None,
    };
    let mut style = Style { means: NEEDS | means, ..Style::of(Skill::Hard) };
    for &(knob, weight) in weights {
        style.weights[knob as usize] = weight;
    }
    Some(style)
}
