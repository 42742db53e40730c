//! Byte-pair coding for the built-in scenarios. Each byte that the texts do not use stands for a
//! pair of others, so the game can unpack them as it reads, with no window to keep in memory.

use std::collections::BTreeMap;

/// No code unfolds more deeply. The game's stack of pending codes has this much room.
pub const DEPTH: u8 = 12;

/// Packs the texts in place, and returns two bytes for each code. A plain byte's pair begins
/// with itself.
pub fn pack(texts: &mut [Vec<u8>]) -> Vec<u8> {
    let mut pairs: Vec<[u8; 2]> = (0..=u8::MAX).map(|code| [code, 0]).collect();
    let mut depths = [1; 256];
    let unused: Vec<u8> =
        (0..=u8::MAX).filter(|code| texts.iter().all(|text| !text.contains(code))).collect();
    for code in unused {
        let depth =
            |pair: [u8; 2]| 1 + depths[usize::from(pair[0])].max(depths[usize::from(pair[1])]);
        let Some(pair) = commonest(texts, |pair| depth(pair) < DEPTH) else { break };
        depths[usize::from(code)] = depth(pair);
        pairs[usize::from(code)] = pair;
        for text in texts.iter_mut() {
            *text = replace(text, pair, code);
        }
    }
    pairs.concat()
}

fn commonest(texts: &[Vec<u8>], is_allowed: impl Fn([u8; 2]) -> bool) -> Option<[u8; 2]> {
    let mut counts = BTreeMap::new();
    for text in texts {
        let mut last = None;
        for window in text.windows(2) {
            let pair = [window[0], window[1]];
            // In a run of one byte, only every second pair can be replaced.
            if last.replace(pair) == Some(pair) {
                last = None;
            } else {
                *counts.entry(pair).or_insert(0u32) += 1;
            }
        }
    }
    let allowed = counts.into_iter().filter(|&(pair, _)| is_allowed(pair));
    allowed.max_by_key(|&(_, count)| count).map(|(pair, _)| pair)
}

fn replace(mut text: &[u8], pair: [u8; 2], code: u8) -> Vec<u8> {
    let mut packed = Vec::new();
    while let [first, rest @ ..] = text {
        match text.strip_prefix(&pair) {
            Some(after) => {
                packed.push(code);
                text = after;
            }
            None => {
                packed.push(*first);
                text = rest;
            }
        }
    }
    packed
}
