//! All that a square shows, before any choice of glyphs or colours.

use crate::rules::{Direction, Kind, Lord, Lords, MAX_LORDS, Role, Tile, View};
use crate::ui::toolkit::Console;
use crate::ui::toolkit::ink::{self, CURSOR, Ink};

/// A square on the screen.
pub type Cells = [u16; 2];

/// The cursor's pointers, in every look.
pub const POINTS_EAST: u8 = 0x10;
pub const POINTS_WEST: u8 = 0x11;

/// What the map shows besides the land and the pieces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    /// Each fief in solid colour, with its lord's initial.
    Owners,
    /// The land that the viewer won and lost last turn.
    Changes,
    /// Where the enemies in sight, and their spells, could reach.
    Danger,
    /// The way that each of the viewer's pieces will go.
    Orders,
}

impl Overlay {
    pub fn next(self) -> Overlay {
        match self {
            Overlay::None => Overlay::Owners,
            Overlay::Owners => Overlay::Changes,
            Overlay::Changes => Overlay::Danger,
            Overlay::Danger => Overlay::Orders,
            Overlay::Orders => Overlay::None,
        }
    }
}

/// What a lord is to the viewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Own,
    Ally,
    Enemy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Piece(Kind),
    Special(Role),
}

/// A piece, a guide or an informer.
#[derive(Clone, Copy)]
pub struct Figure {
    pub sign: Sign,
    pub lord: Lord,
    /// Whether it is the viewer's, and waits for orders.
    pub idle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// Part of the country that this lord's guide knows.
    Patch(Lord),
    /// The piece that is being aimed can get here this turn.
    Reach,
    Won,
    Lost,
    /// An enemy could get here this turn.
    Danger,
    /// An enemy's spell could.
    Spell,
    /// A step of this turn, and one of a later turn.
    Step(Direction),
    LaterStep(Direction),
    Goal,
    /// The square of the cursor.
    Cursor,
    /// The pointers at the cursor, in the squares to its west and east.
    WestOfCursor,
    EastOfCursor,
    /// The pointer in the cursor's own square, when the next is taken.
    Crowded,
    /// Where the event that is being told took place.
    Event,
}

/// The sides on which a rampart joins another building of its lord's.
#[derive(Clone, Copy)]
pub struct Walls {
    pub west: bool,
    pub east: bool,
    pub south: bool,
}

impl Walls {
    pub const NONE: Walls = Walls { west: false, east: false, south: false };
}

#[derive(Clone, Copy)]
pub struct Spot {
    /// The terrain, the owner and any fire.
    pub ground: Tile,
    /// Whether a piece of the viewer's sees it. Never set unless sight is being shown.
    pub seen: bool,
    /// Set on an even lattice of squares, so that a fief can be told without its colour.
    /// On a screen with none, it is also set at both ends of each stretch of a fief.
    pub labelled: bool,
    /// Set on every second square, so that a pattern need not be stripes.
    pub odd: bool,
    pub walls: Walls,
    pub figure: Option<Figure>,
    pub mark: Option<Mark>,
}

impl Spot {
    /// Bare ground, as a legend shows it.
    pub const fn of(ground: Tile) -> Spot {
        Spot {
            ground,
            seen: false,
            labelled: false,
            odd: false,
            walls: Walls::NONE,
            figure: None,
            mark: None,
        }
    }
}

/// What is the same for every square of a picture.
#[derive(Clone, Copy)]
pub struct Style {
    pub mono: bool,
    /// Whether squares are pictures.
    pub drawn: bool,
    pub overlay: Overlay,
    /// Whether squares out of sight are told from those in it.
    pub fog: bool,
    /// Which of the two frames of a flame.
    pub flicker: bool,
    pub viewer: Option<Lord>,
    pub allies: Lords,
    pub initials: [u8; MAX_LORDS],
}

/// The bit of the clock that turns a flame from one frame to the other.
pub const FLICKER: u32 = 4;

impl Style {
    /// For a legend, with or without a game.
    pub fn plain(console: &Console) -> Style {
        Style {
            mono: console.screen.mono,
            drawn: console.screen.drawn,
            overlay: Overlay::None,
            fog: false,
            flicker: false,
            viewer: None,
            allies: Lords::NONE,
            initials: *b"ABCDEF",
        }
    }

    pub fn of(console: &mut Console, view: &View, overlay: Overlay) -> Style {
        let mut style = Style::plain(console);
        style.overlay = overlay;
        style.flicker = console.devices().ticks() & FLICKER != 0;
        style.viewer = view.lord();
        if let Some(lord) = view.lord() {
            style.allies = view.allies(lord);
            style.fog = console.settings.stored.sight && !view.sees_all();
        }
        for (initial, seat) in style.initials.iter_mut().zip(&view.setup().seats) {
            *initial = seat.name.initial();
        }
        style
    }

    /// Whether the land steps back, so that an overlay's marks stand out.
    pub fn is_muted(&self) -> bool {
        matches!(self.overlay, Overlay::Changes | Overlay::Danger)
    }

    /// How a lord's pieces are coloured, and so his name above the map.
    pub fn livery(&self, lord: Lord) -> Ink {
        match self.side(lord) {
            Side::Own => CURSOR,
            Side::Ally => ink::light_colour(lord),
            Side::Enemy => ink::banner(lord),
        }
    }

    pub fn side(&self, lord: Lord) -> Side {
        if self.viewer == Some(lord) {
            Side::Own
        } else if self.allies.has(lord) {
            Side::Ally
        } else {
            Side::Enemy
        }
    }
}
