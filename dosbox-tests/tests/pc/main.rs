//! The PC layer and the back end, through PROBE.EXE; and what is shipped.

mod code;
mod devices;
mod disks;
mod exits;
mod shipping;

use dosbox_tests::{Dos, Pc, floppy};
use linker::pack::Exe;
use std::sync::LazyLock;

static PROBE: LazyLock<Exe> =
    LazyLock::new(|| xtask::compile::build(xtask::compile::PROBE).unwrap());

/// `pc`, with a floppy that holds only the probe.
fn probing(pc: Pc) -> Pc {
    pc.disk(floppy::K360.image(&[]).unwrap()).file("PROBE.EXE", PROBE.file.clone())
}

fn probe() -> Dos {
    probing(Pc::new()).run("PROBE")
}

/// What the probe shows after these keys.
fn answer(dos: &mut Dos, keys: &str) -> String {
    dos.keys(keys).row(0)
}

/// Makes two tests of a function that takes a [`Pc`]: one in DOSBox, and one on a real DOS.
macro_rules! on_both {
    ($test:ident) => {
        mod $test {
            #[test]
            fn in_dosbox() {
                super::$test(crate::probing(dosbox_tests::Pc::new()));
            }

            #[test]
            #[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
            fn on_a_real_dos() {
                super::$test(crate::probing(dosbox_tests::Pc::bochs()));
            }
        }
    };
}
use on_both;
