//! Figures for a benchmark. They go by the emulated clock, so every host gives the same ones.

use crate::dos::Dos;
use crate::link::State;
use fire_and_sword::host::script;
use linker::pack::{Exe, Function, SHARED_RUNS, STACK_PAINT, STACK_TOP};
use xt::{Profile, Symbol};

const COUNTS_A_MILLISECOND: f64 = 1193.182;
const AN_HOUR: f64 = 3_600_000.0;
const MOST_STEPS: usize = 2000;

/// The longest stretches, in milliseconds, in which a program seemed dead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pauses {
    /// It did not look at the keyboard.
    pub deaf: f64,
    /// Nothing on the screen changed. This is right to a tick.
    pub still: f64,
}

impl Dos {
    /// Runs until `is_done` or the program's end, looking at every tick and every look for a key.
    #[track_caller]
    pub fn watch(&mut self, mut is_done: impl FnMut(&mut Dos) -> bool) -> Pauses {
        let start = self.milliseconds();
        let (mut heard, mut moved, mut pauses) = (start, start, Pauses::default());
        while self.is_running() && !is_done(self) {
            let before = self.cells().to_vec();
            self.go(0, 1);
            if !self.is_running() {
                // The timer has been given back to the BIOS, and tells no more.
                break;
            }
            let now = self.milliseconds();
            assert!(now - start < AN_HOUR, "the screen never came:\n{}", self.text());
            pauses.deaf = pauses.deaf.max(now - heard);
            pauses.still = pauses.still.max(now - moved);
            if self.report.state == State::Idle {
                heard = now;
            }
            if self.cells() != before {
                moved = now;
            }
        }
        pauses
    }

    /// The time for which the program has run since it was started. Until the game has set the
    /// timer, it may be out by a tick.
    pub fn milliseconds(&self) -> f64 {
        self.counts as f64 / COUNTS_A_MILLISECOND
    }

    /// Milliseconds from now until `is_done`, which is asked whenever the program looks for a key.
    #[track_caller]
    pub fn time_until(&mut self, is_done: impl Fn(&Dos) -> bool) -> f64 {
        let start = self.milliseconds();
        for _ in 0..MOST_STEPS {
            if is_done(self) {
                return self.milliseconds() - start;
            }
            self.go(0, u16::MAX);
        }
        panic!("the screen never came:\n{}", self.text());
    }

    /// Milliseconds from one key until the screen has changed and the program looks for the next.
    #[track_caller]
    pub fn time_key(&mut self, key: &str) -> f64 {
        let [Some(key)] = script(key)[..] else { panic!("{key:?} is not one key") };
        let before = self.cells().to_vec();
        self.press(key);
        self.time_until(|dos| dos.cells() != before)
    }

    /// Notes where the XT's time goes from now on, in the functions of `exe`.
    pub fn start_profile(&mut self, exe: &Exe) {
        let xt = self.xt();
        let symbol = |function: &Function| {
            let start = xt.load_address() + exe.code_start + function.address;
            Symbol { name: function.name.clone(), addresses: start..start + function.bytes }
        };
        // The time in a shared run belongs to its caller.
        let own = exe.functions.iter().filter(|function| function.name != SHARED_RUNS);
        let symbols = own.map(symbol).collect();
        xt.start_profile(Profile::new(symbols));
    }

    /// The most stack that `exe`, which must be running, has used so far, in bytes.
    #[track_caller]
    pub fn deepest_stack(&mut self, exe: &Exe) -> usize {
        assert!(self.is_running(), "the program has ended:\n{}", self.text());
        let [_, psp, ..] = self.interrupt(0x21, [0x5100, 0, 0, 0]);
        let data_segment = psp + ((0x100 + exe.data_start) / 16) as u16;
        let stack = self.peek(data_segment, exe.data as u16, (STACK_TOP - exe.data) as u16);
        stack.iter().skip_while(|&&byte| byte == STACK_PAINT).count()
    }
}
