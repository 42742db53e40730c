//! The map's glyphs and palette on an EGA and a VGA, and their going again.

use dosbox_tests::{Card, Dos, Pc};
use fire_and_sword::book::{GLYPHS, PALETTE};

fn glyph(font: &[u8], code: u8, height: usize) -> &[u8] {
    &font[usize::from(code) * 32..][..height]
}

/// A PC whose font and palette are not the BIOS's own, so that resetting the card would show.
fn customised(card: Card) -> Dos {
    let mut dos = Pc::new().card(card).boot();
    // The BIOS loads any bytes as a font: here, whatever the agent's segment begins with.
    dos.interrupt(0x10, [0x1100, 0x0E00, 64, 0]);
    if card == Card::Vga {
        dos.interrupt(0x10, [0x1010, 4, 0x0102, 0x0300]);
        dos.interrupt(0x10, [0x1000, 0x2A01, 0, 0]);
    }
    dos
}

#[test]
fn a_vga_takes_the_pictures_without_a_seam_and_gives_them_up_again() {
    let mut dos = customised(Card::Vga);
    let state = |dos: &mut Dos| (dos.font(), dos.palette(), dos.character_width());
    let found = state(&mut dos);
    let (font, palette, width) = state(dos.start("YINIT").wait("(n)ew"));
    assert!(GLYPHS.iter().all(|it| glyph(&font, it.code, 16) == it.rows));
    assert_eq!(glyph(&font, b'A', 16), glyph(&found.0, b'A', 16));
    assert_eq!(palette, PALETTE.map(|colour| colour.map(|level| level >> 2)));
    assert_eq!((found.2, width), (9, 8));

    assert!(state(dos.keys("O P")) == found, "with the setting off");
    assert!(state(dos.keys("P ENTER")) == (font, palette, width), "with it on again");
    assert_eq!(dos.keys("Q").finish(), 0);
    assert!(state(&mut dos) == found, "after leaving");
    assert!(state(dos.start("YINIT /CGA").wait("(n)ew")) == found, "with /CGA");
}

#[test]
fn an_ega_takes_the_middle_rows_of_each_picture() {
    let mut dos = customised(Card::Ega);
    let found = dos.font();
    let font = dos.start("YINIT").wait("(n)ew").font();
    assert!(GLYPHS.iter().all(|it| glyph(&font, it.code, 14) == &it.rows[1..15]));
    assert_eq!(dos.keys("Q").finish(), 0);
    assert!(dos.font() == found);
}

#[test]
fn other_cards_are_offered_no_pictures() {
    for card in [Card::Cga, Card::Tandy, Card::Hercules] {
        Pc::new().card(card).run("YINIT").keys("O").sees("not on this screen");
    }
}
