//! Shapes finer than a character, and the characters that come nearest to them.

use crate::screen::grid::Window;
use crate::screen::track::{DOTS, Point};

/// A character's dots: four bits a line, from the top left.
pub type Mask = u32;

const BLOCKS: [(char, Mask); 15] = [
    (' ', 0),
    ('▂', 0xFF00_0000),
    ('▃', 0xFFF0_0000),
    ('▄', 0xFFFF_0000),
    ('▅', 0xFFFF_F000),
    ('▆', 0xFFFF_FF00),
    ('▎', 0x1111_1111),
    ('▌', 0x3333_3333),
    ('▊', 0x7777_7777),
    ('▘', 0x0000_3333),
    ('▝', 0x0000_CCCC),
    ('▖', 0x3333_0000),
    ('▗', 0xCCCC_0000),
    ('▚', 0xCCCC_3333),
    ('▁', 0xF000_0000),
];

/// The block nearest to `mask`, and whether it is its background that makes the shape.
pub fn block(mask: Mask) -> (char, bool) {
    let both_ways =
        BLOCKS.iter().flat_map(|&(sign, dots)| [(sign, dots, false), (sign, !dots, true)]);
    let nearest = both_ways.min_by_key(|&(_, dots, _)| (dots ^ mask).count_ones());
    nearest.map_or((' ', false), |(sign, _, inverse)| (sign, inverse))
}

/// The Braille pattern with a point wherever `mask` has at least `least` of four dots.
pub fn braille(mask: Mask, least: u32) -> Option<char> {
    // Where each of Braille's eight points lies, in the order of its bits.
    const SHIFTS: [u32; 8] = [0, 8, 16, 2, 10, 18, 24, 26];
    let raised = |bit: &usize| (mask >> SHIFTS[*bit] & 0x33).count_ones() >= least;
    let points: u32 = (0..8).filter(raised).map(|bit| 1 << bit).sum();
    char::from_u32(0x2800 + points).filter(|_| points != 0)
}

/// The dots of one shape over a window.
pub struct Stencil {
    window: Window,
    masks: Vec<Mask>,
    touched: Vec<(u16, u16)>,
}

impl Stencil {
    pub fn new(window: Window) -> Self {
        let characters = usize::from(window.size.width) * usize::from(window.size.height);
        Self { window, masks: vec![0; characters], touched: Vec::new() }
    }

    pub fn dot(&mut self, (x, y): Point) {
        self.span(x.floor() as i32, x.floor() as i32 + 1, y.floor() as i32);
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32) {
        for line in (y - radius).round() as i32..(y + radius).round() as i32 {
            let reach = (radius.powi(2) - (line as f32 + 0.5 - y).powi(2)).max(0.0).sqrt();
            self.span((x - reach).round() as i32, (x + reach).round() as i32, line);
        }
    }

    /// Each character that the shape touches. The stencil is then empty.
    pub fn lift(&mut self) -> impl Iterator<Item = ((u16, u16), Mask)> {
        let (masks, window) = (&mut self.masks, self.window);
        self.touched.drain(..).map(move |at| (at, std::mem::take(&mut masks[index(window, at)])))
    }

    fn span(&mut self, mut left: i32, right: i32, line: i32) {
        while left < right {
            let (column, first) = (left.div_euclid(DOTS.0), left.rem_euclid(DOTS.0));
            let count = (right - left).min(DOTS.0 - first);
            if let Some(at) = self.window.locate((column, line.div_euclid(DOTS.1))) {
                let mask = &mut self.masks[index(self.window, at)];
                if *mask == 0 {
                    self.touched.push(at);
                }
                *mask |= ((1 << count) - 1) << (first + DOTS.0 * line.rem_euclid(DOTS.1));
            }
            left += count;
        }
    }
}

pub fn index(window: Window, (x, y): (u16, u16)) -> usize {
    usize::from(y) * usize::from(window.size.width) + usize::from(x)
}
