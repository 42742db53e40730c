//! The processor, joined to its memory, its devices and its clock.

use crate::clock::{self, CLOCK, TICK, Time};
use crate::disk::Disk;
use crate::dos::Dos;
use crate::memory::{Memory, linear};
use crate::mouse::Mouse;
use crate::ports::Ports;
use crate::profile::Profile;
use crate::registers::Registers;
use crate::{bios, loader};
use rsemu::cpu::x86::{Config, Regs, X86, disasm, flags};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

const TIMER_VECTOR: u8 = 0x08;
const KEYBOARD_VECTOR: u8 = 0x16;
/// The paragraphs that DOS and its drivers keep, unless a test leaves less.
const DOS_PARAGRAPHS: u16 = 0x1000;
/// An allowance for the work inside each call to the BIOS, and in the timer's handler.
const BIOS_CALL: Time = 300 * CLOCK;
/// The same for DOS, without the drive's own time.
const DOS_CALL: Time = 3000 * CLOCK;

/// Why [`Xt::run`] came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The program looks for a key, and there is none. One that is typed now will be found.
    NoKey,
    /// The program sleeps until the next tick.
    Halt,
    /// The time for a tick has passed.
    Tick,
    /// The program has ended, with this exit code.
    Ended(u8),
}

pub struct Xt {
    cpu: X86,
    pub memory: Memory,
    ports: Arc<Ports>,
    dos: Dos,
    mouse: Mouse,
    now: Time,
    next_tick: Time,
    instructions: u64,
    /// The event that the program stands still at.
    stopped_at: Option<Event>,
    is_clock_held: bool,
    profile: Option<Profile>,
}

fn processor(memory: &Memory, ports: &Arc<Ports>) -> X86 {
    let cpu = X86::new(Config::I8088);
    cpu.attach_space(memory.space());
    cpu.attach_io_space(ports.space());
    cpu.set_intr_vector(TIMER_VECTOR);
    // The first step is the reset.
    cpu.step();
    cpu
}

impl Default for Xt {
    fn default() -> Xt {
        Xt::new()
    }
}

impl Xt {
    pub fn new() -> Xt {
        let (memory, ports) = (Memory::new(), Arc::new(Ports::default()));
        let cpu = processor(&memory, &ports);
        bios::switch_on(&memory);
        let mut dos = Dos::default();
        dos.psp = DOS_PARAGRAPHS;
        Xt {
            cpu,
            memory,
            ports,
            dos,
            mouse: Mouse::default(),
            now: 0,
            next_tick: TICK,
            instructions: 0,
            stopped_at: None,
            is_clock_held: false,
            profile: None,
        }
    }

    /// Leaves so many bytes for the next program, counting its prefix.
    pub fn set_free_memory(&mut self, bytes: usize) {
        self.dos.psp = loader::TOP - (bytes / 16) as u16;
    }

    /// From now on the program's clocks move only while it sleeps, by one tick each time. So what
    /// it shows does not depend on how long its work takes.
    pub fn hold_clock(&mut self) {
        self.is_clock_held = true;
    }

    /// How many calls to DOS have named a file or a disk, and so might have waited for a floppy.
    pub fn disk_calls(&self) -> u32 {
        self.dos.disk_calls
    }

    pub fn disk(&mut self) -> &mut Disk {
        &mut self.dos.disk
    }

    /// Loads an EXE with a command tail. It tells whether there was memory enough.
    #[must_use]
    pub fn load(&mut self, exe: &[u8], tail: &[u8]) -> bool {
        let psp = self.dos.psp;
        let Some(entry) = loader::load(&self.memory, psp, exe, tail) else { return false };
        self.cpu.set_regs(Regs {
            cs: entry.cs,
            rip: entry.ip.into(),
            ss: entry.ss,
            rsp: entry.sp.into(),
            ds: psp,
            es: psp,
            eflags: flags::IF,
            ..Regs::new()
        });
        self.dos.exit_code = None;
        self.stopped_at = None;
        true
    }

    /// The linear address behind the program's prefix, where its image lies once it is unpacked.
    pub fn load_address(&self) -> usize {
        linear(self.dos.psp, 0x100)
    }

    /// The time since the machine was switched on.
    pub fn milliseconds(&self) -> f64 {
        clock::milliseconds(self.now)
    }

    pub fn instructions(&self) -> u64 {
        self.instructions
    }

    /// Puts a scan code and a character in the keyboard's buffer.
    pub fn type_key(&mut self, word: u16) {
        bios::type_key(&self.memory, word);
    }

    /// Presses the left button, which is 0, or the right one.
    pub fn click(&mut self, button: u16, column: u8, row: u8) {
        self.mouse.click(button, column, row);
    }

    /// Whether a key or a click is still unread.
    pub fn has_input(&self) -> bool {
        bios::has_key(&self.memory) || self.mouse.has_click()
    }

    pub fn port(&self, port: u16) -> u8 {
        self.ports.input(port)
    }

    /// Notes every instruction from now on.
    pub fn start_profile(&mut self, profile: Profile) {
        self.profile = Some(profile);
    }

    pub fn take_profile(&mut self) -> Option<Profile> {
        let mut profile = self.profile.take()?;
        profile.close();
        Some(profile)
    }

    /// The instruction at a linear address, as text, with its jumps as if it lay at `offset`.
    pub fn disassemble(&self, address: usize, offset: u16) -> String {
        disasm::disassemble(0, offset, &self.memory.read(address, 8)).to_string()
    }

    /// Runs to the next event, which is never more than a tick away.
    pub fn run(&mut self) -> Event {
        let event = self.run_from(self.stopped_at);
        self.stopped_at = Some(event);
        event
    }

    /// Runs to the program's end and gives its exit code, unless that takes too long.
    pub fn finish(&mut self, most_seconds: u32) -> Option<u8> {
        let deadline = self.milliseconds() + 1000.0 * f64::from(most_seconds);
        while self.milliseconds() < deadline {
            if let Event::Ended(code) = self.run() {
                return Some(code);
            }
        }
        None
    }

    fn run_from(&mut self, last: Option<Event>) -> Event {
        if last == Some(Event::Halt) {
            assert!(self.cpu.regs().flag(flags::IF), "the program halts with interrupts off");
            self.now = self.now.max(self.next_tick);
            if self.is_clock_held {
                self.cpu.set_intr(true);
            }
        }
        let mut has_told_of_no_key = last == Some(Event::NoKey);
        loop {
            if let Some(code) = self.dos.exit_code {
                return Event::Ended(code);
            }
            if self.now >= self.next_tick && !has_told_of_no_key {
                self.next_tick += TICK;
                if !self.is_clock_held {
                    self.cpu.set_intr(true);
                }
                return Event::Tick;
            }
            let before = self.cpu.regs();
            let mut time = 0;
            if before.cs == bios::SEGMENT {
                let vector = before.rip as u8;
                let looks_for_key = vector == KEYBOARD_VECTOR && before.byte(4) <= 1;
                if looks_for_key && !has_told_of_no_key && !bios::has_key(&self.memory) {
                    return Event::NoKey;
                }
                has_told_of_no_key = false;
                time = self.serve_program(vector, before);
            }
            let core_clocks = self.cpu.step();
            if core_clocks == 0 {
                return Event::Halt;
            }
            let address = linear(before.cs, before.rip as u16);
            time += self.time_of(address, core_clocks);
            self.now += time;
            self.instructions += 1;
            if !self.is_clock_held {
                self.ports.now.store(self.now, Relaxed);
            }
            if let Some(profile) = &mut self.profile {
                profile.note(address, before.rsp as u16, time);
            }
        }
    }

    fn time_of(&self, address: usize, core_clocks: u64) -> Time {
        let waiting = self.memory.take_wait_clocks() * CLOCK;
        if core_clocks < clock::LONG_INSTRUCTION {
            return waiting + clock::short_instruction(core_clocks);
        }
        let code = [0, 1, 2].map(|at| self.memory.byte(address + at));
        waiting + clock::long_instruction(core_clocks, code)
    }

    /// Does the work of an interrupt's handler, of which only the IRET is in memory.
    fn serve_program(&mut self, vector: u8, mut cpu: Regs) -> Time {
        if vector == TIMER_VECTOR {
            self.cpu.set_intr(false);
            bios::tick(&self.memory);
            return BIOS_CALL;
        }
        let flags_address = linear(cpu.ss, cpu.rsp as u16 + 4);
        let old_flags = u32::from(self.memory.word(flags_address));
        let mut registers = Registers {
            ax: cpu.rax as u16,
            bx: cpu.rbx as u16,
            cx: cpu.rcx as u16,
            dx: cpu.rdx as u16,
            si: cpu.rsi as u16,
            di: cpu.rdi as u16,
            ds: cpu.ds,
            es: cpu.es,
            carry: old_flags & flags::CF != 0,
            zero: old_flags & flags::ZF != 0,
        };
        if !self.interrupt(vector, &mut registers) {
            let offset = self.memory.word(flags_address - 4);
            let from = linear(self.memory.word(flags_address - 2), offset);
            let from = from.wrapping_sub(self.load_address());
            panic!("this XT has no handler for INT {vector:02X}h, before address {from}");
        }
        for (index, word) in
            [registers.ax, registers.cx, registers.dx, registers.bx].into_iter().enumerate()
        {
            cpu.set_word(index as u8, word);
        }
        cpu.es = registers.es;
        self.cpu.set_regs(cpu);
        let mut new_flags = old_flags & !(flags::CF | flags::ZF);
        new_flags |= if registers.carry { flags::CF } else { 0 };
        new_flags |= if registers.zero { flags::ZF } else { 0 };
        self.memory.set_word(flags_address, new_flags as u16);
        if vector == 0x21 { DOS_CALL } else { BIOS_CALL }
    }

    /// Calls the BIOS, DOS or the mouse's driver. It tells whether the vector has a handler.
    #[must_use]
    pub fn interrupt(&mut self, vector: u8, registers: &mut Registers) -> bool {
        match vector {
            0x10 => bios::video(&self.memory, registers),
            0x11 => registers.ax = self.memory.word(bios::EQUIPMENT),
            KEYBOARD_VECTOR => bios::keyboard(&self.memory, registers),
            0x21 => self.dos.serve(&self.memory, registers),
            bios::MOUSE_VECTOR => self.mouse.serve(registers),
            _ => return false,
        }
        true
    }
}
