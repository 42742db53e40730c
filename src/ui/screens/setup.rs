//! The prompts for a new game, in the rulebook's order, and the wait while its world is made.

use crate::base::codepage::sign;
use crate::base::text::Line;
use crate::cli::Launch;
use crate::machine::{COLUMNS, ROWS};
use crate::rules::{Grid, Level, Lord, MAX_LORDS, Mix, Name, Seat, Setup, Skill, Variants};
use crate::say;
use crate::ui::content::{Page, page};
use crate::ui::toolkit::ink::{BRIGHT, DIM, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW};
use crate::ui::toolkit::{Console, Flow, pages, prompt};

const NUMBERS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];
/// Two steps come first, then a name and a level for each human, then these.
const SIZE: u8 = 2 + 2 * MAX_LORDS as u8;
const TERRAIN: u8 = SIZE + 1;
const DIFFICULTY: u8 = SIZE + 2;
const SKILL: u8 = SIZE + 3;
const FIGURES: u8 = SIZE + 4;
const HOMAGE: u8 = SIZE + 5;
const NO_OR_YES: [&str; 2] = ["no", "yes"];

struct Form<'a> {
    setup: &'a mut Setup,
    variants: &'a mut Variants,
    humans: u8,
    step: u8,
}

impl Form<'_> {
    /// Whether the step needs asking.
    fn is_open(&self, launch: &Launch) -> bool {
        let options = &launch.options;
        match self.step {
            0 => options.lords.is_none(),
            1 => self.setup.lords > 1,
            SIZE => options.size.is_none(),
            TERRAIN => options.mix.is_none(),
            DIFFICULTY => options.difficulty.is_none(),
            SKILL => options.skill.is_none() && self.humans < self.setup.lords,
            FIGURES => !options.figures,
            HOMAGE => !launch.homage,
            step => (step - 2) / 2 < self.humans,
        }
    }

    /// The answers so far, and a note on the present question.
    fn draw(&self, console: &mut Console, note: Page) {
        console.screen.sheet(b"A new game");
        pages::print(console, note, 2, 12);
        let (setup, grid) = (&*self.setup, Grid::of_size(self.setup.size));
        let mut entry = |step: u8, column: usize, row: usize, line: &Line| {
            console.screen.print(column, row, if step < self.step { BRIGHT } else { DIM }, line);
        };
        entry(0, 2, 2, &say!("Lords       {}", setup.lords));
        entry(1, 2, 3, &say!("Humans      {}", self.humans));
        entry(
            SIZE,
            2,
            4,
            &say!("World       size {}, {} by {}", setup.size, grid.width, grid.height),
        );
        entry(TERRAIN, 2, 5, &say!("Terrain     {}", Mix::NAMES[setup.mix as usize]));
        entry(DIFFICULTY, 2, 6, &say!("Difficulty  {}", setup.difficulty));
        entry(SKILL, 2, 7, &say!("Computer    {}", Skill::NAMES[setup.skill as usize]));
        entry(FIGURES, 2, 8, &say!("Figures     {}", NO_OR_YES[usize::from(setup.figures)]));
        let homage = NO_OR_YES[usize::from(self.variants.homage())];
        entry(HOMAGE, 2, 9, &say!("Homage      {}", homage));
        entry(HOMAGE, 44, 9, &say!("Seed    {}", setup.seed));
        for (at, seat) in (0..setup.lords).zip(&setup.seats) {
            let line = match seat.name {
                _ if at >= self.humans => say!("the computer"),
                Name::NONE => say!("a human"),
                _ => say!("{}, {}", &seat.name, Level::NAMES[seat.level as usize]),
            };
            entry(
                if at < self.humans { 2 + 2 * at } else { 1 },
                44,
                2 + usize::from(at),
                &say!("Lord {}  {}", at + 1, &line),
            );
        }
        console.screen.rule(10, b"");
        console.screen.clear_rows(BAR_ROW, 1);
        console.screen.rule(BAR_ROW - 2, b"");
    }

    fn name(&mut self, console: &mut Console, lord: Lord) -> Flow<bool> {
        let before =
            self.setup.admit(self.setup.seats[lord].name, lord as usize).unwrap_or(Name::NONE);
        let hint = match before {
            Name::NONE => say!("Type a name, then  `ENTER`   `ESC` goes back"),
            _ => say!("Type a name, or keep {} with  `ENTER`   `ESC` goes back", &before),
        };
        console.screen.line(LAST_ROW, PLAIN, &hint);
        while let Some(typed) =
            prompt::text(console, &say!("Name of lord {}?", lord as u8 + 1), Name::LONGEST)?
        {
            let name = Name::new(if typed.is_empty() { before.as_bytes() } else { &typed });
            match name.and_then(|name| self.setup.admit(name, lord as usize)) {
                Ok(name) => {
                    self.setup.seats[lord].name = name;
                    return Ok(true);
                }
                Err(error) => prompt::complain(console, &error.explain()),
            }
        }
        Ok(false)
    }

    /// Says whether it was answered.
    fn ask(&mut self, console: &mut Console, launch: &Launch) -> Flow<bool> {
        let lord = Lord::at(self.step.wrapping_sub(2) / 2).unwrap_or(Lord::First);
        let Setup { lords, size, mix, difficulty, skill, figures, seats, .. } = *self.setup;
        let (note, question, choices, default): (Page, &str, &[&str], u8) = match self.step {
            0 => (const { page("ask lords") }, "Total number of players?", &NUMBERS, lords - 1),
            1 => (
                const { page("ask humans") },
                "Number of human players?",
                &NUMBERS[..lords.into()],
                self.humans - 1,
            ),
            SIZE => (const { page("ask size") }, "World size?", &NUMBERS[..5], size - 1),
            TERRAIN => {
                (const { page("ask terrain") }, "General terrain type?", &Mix::NAMES, mix as u8)
            }
            DIFFICULTY => (
                const { page("ask difficulty") },
                "Overall difficulty?",
                &NUMBERS[..5],
                difficulty - 1,
            ),
            SKILL => (
                const { page("ask skill") },
                "Skill of the computer lords?",
                &Skill::NAMES,
                skill as u8,
            ),
            FIGURES => {
                (const { page("ask figures") }, "Special figures?", &NO_OR_YES, figures.into())
            }
            HOMAGE => {
                (const { page("ask homage") }, "Homage?", &NO_OR_YES, self.variants.homage().into())
            }
            step if step % 2 == 0 => {
                self.draw(console, const { page("ask name") });
                return self.name(console, lord);
            }
            _ => (
                const { page("ask level") },
                "Level of play?",
                &Level::NAMES,
                seats[lord].level as u8,
            ),
        };
        self.draw(console, note);
        let Some(chosen) = prompt::choose(console, question.as_bytes(), choices, default.into())?
        else {
            return Ok(false);
        };
        let (setup, number) = (&mut *self.setup, chosen as u8 + 1);
        match self.step {
            0 => (setup.lords, self.humans) = (number, self.humans.min(number)),
            1 => self.humans = number,
            SIZE => setup.size = number,
            TERRAIN => setup.mix = Mix::ALL[chosen],
            DIFFICULTY if number != difficulty => {
                (setup.difficulty, setup.skill) =
                    (number, launch.options.skill.unwrap_or(Skill::at_difficulty(number)));
            }
            DIFFICULTY => {}
            SKILL => setup.skill = Skill::ALL[chosen],
            FIGURES => setup.figures = chosen == 1,
            HOMAGE => *self.variants = self.variants.with_homage(chosen == 1),
            _ => setup.seats[lord].level = Level::ALL[chosen],
        }
        Ok(true)
    }
}

/// Asks what the options have not answered, with `setup` and `variants` as the defaults.
/// Says whether the player went through with it.
pub fn ask(
    console: &mut Console,
    launch: &Launch,
    setup: &mut Setup,
    variants: &mut Variants,
) -> Flow<bool> {
    let humans =
        (setup.seats.iter().filter(|seat| seat.human).count() as u8).min(setup.lords).max(1);
    let (mut form, mut forward) = (Form { setup, variants, humans, step: 0 }, true);
    while form.step <= HOMAGE {
        if form.is_open(launch) {
            forward = form.ask(console, launch)?;
        }
        form.step = if forward { form.step + 1 } else { form.step.wrapping_sub(1) };
    }
    for (at, seat) in (0..).zip(&mut form.setup.seats) {
        *seat = if at < form.humans { Seat { human: true, ..*seat } } else { Seat::EMPTY };
    }
    Ok(forward)
}

/// Shows how much of a new world is made, and heeds ESC meanwhile.
pub struct ProgressBar<'a, 'b> {
    console: &'a mut Console<'b>,
    filled: usize,
    flow: Flow,
}

impl<'a, 'b> ProgressBar<'a, 'b> {
    const LENGTH: usize = 25;
    const COLUMN: usize = (COLUMNS - Self::LENGTH) / 2;
    const ROW: usize = ROWS / 2 + 2;

    pub fn new(console: &'a mut Console<'b>) -> Self {
        console.busy(b"The heralds are surveying the realm...");
        console.screen.fill(Self::COLUMN, Self::ROW, Self::LENGTH, const { sign('░' as u32) }, DIM);
        ProgressBar { console, filled: 0, flow: Ok(()) }
    }

    pub fn show(&mut self, percent: u8) {
        let filled = usize::from(percent) / (100 / Self::LENGTH);
        if filled > self.filled && self.flow.is_ok() {
            self.filled = filled;
            let full = const { sign('█' as u32) };
            self.console.screen.fill(Self::COLUMN, Self::ROW, filled, full, PLAIN);
            self.flow = self.console.poll();
        }
    }

    /// Says whether the player asked to leave.
    pub fn finish(self) -> Flow {
        self.flow
    }
}
