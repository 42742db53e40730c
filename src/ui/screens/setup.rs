//! The prompts for a new game, in the rulebook's order.

use crate::base::text::Line;
use crate::cli::Options;
use crate::rules::{Grid, Level, Lord, MAX_LORDS, Mix, Name, Seat, Setup, Skill};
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

struct Form<'a> {
    setup: &'a mut Setup,
    humans: u8,
    step: u8,
}

impl Form<'_> {
    /// Whether the step needs asking.
    fn is_open(&self, options: &Options) -> bool {
        match self.step {
            0 => options.lords.is_none(),
            1 => self.setup.lords > 1,
            SIZE => options.size.is_none(),
            TERRAIN => options.mix.is_none(),
            DIFFICULTY => options.difficulty.is_none(),
            SKILL => options.skill.is_none() && self.humans < self.setup.lords,
            FIGURES => !options.figures,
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
        entry(FIGURES, 2, 8, &say!("Seed        {}", setup.seed));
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
    fn ask(&mut self, console: &mut Console, options: &Options) -> Flow<bool> {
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
                (const { page("ask figures") }, "Special figures?", &["no", "yes"], figures.into())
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
                    (number, options.skill.unwrap_or(Skill::at_difficulty(number)));
            }
            DIFFICULTY => {}
            SKILL => setup.skill = Skill::ALL[chosen],
            FIGURES => setup.figures = chosen == 1,
            _ => setup.seats[lord].level = Level::ALL[chosen],
        }
        Ok(true)
    }
}

/// Asks what the options have not answered, with `setup` as the defaults.
/// Says whether the player went through with it.
pub fn ask(console: &mut Console, options: &Options, setup: &mut Setup) -> Flow<bool> {
    let humans =
        (setup.seats.iter().filter(|seat| seat.human).count() as u8).min(setup.lords).max(1);
    let (mut form, mut forward) = (Form { setup, humans, step: 0 }, true);
    while form.step <= FIGURES {
        if form.is_open(options) {
            forward = form.ask(console, options)?;
        }
        form.step = if forward { form.step + 1 } else { form.step.wrapping_sub(1) };
    }
    for (at, seat) in (0..).zip(&mut form.setup.seats) {
        *seat = if at < form.humans { Seat { human: true, ..*seat } } else { Seat::EMPTY };
    }
    Ok(forward)
}
