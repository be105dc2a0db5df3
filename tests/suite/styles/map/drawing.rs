//! Levels that are drawn with characters: mazes, roguelike rooms and Sokoban levels.

use super::{Body, Duty, Names};
use crate::seeded::Random;

pub fn new(random: &mut Random) -> Body {
    let (width, height) = (random.pick(&[5, 6, 7, 9, 14]), random.pick(&[3, 4, 5, 7, 12]));
    let (mut rows, names, mut duty) = match random.below(3) {
        0 => {
            let names = random.pick(&[Names::NONE, Names::walls("#"), Names::open(" ")]);
            (maze(width, height, random), names, Duty::Read)
        }
        1 => (roguelike(width, height, random), Names::walls("#"), Duty::ReadOrRefuse),
        _ => (sokoban(width, height, random), Names::walls("#"), Duty::Read),
    };
    let walls = rows.iter().map(|row| row.iter().map(|&cell| cell == b'#').collect()).collect();
    if random.below(8) == 0 {
        // Editors trim the ends of lines. The first row stays, or the board would be another.
        for row in &mut rows[1..] {
            row.truncate(row.trim_ascii_end().len());
        }
        duty = Duty::ReadOrRefuse;
    }
    let mut lines: Vec<_> = rows.into_iter().map(|row| String::from_utf8(row).unwrap()).collect();

    let margin = if random.below(8) == 0 { number_rows(&mut lines, random) } else { 0 };
    let has_ruler = random.below(8) == 0;
    if has_ruler {
        let digits = "0123456789".chars().cycle().take(width);
        lines.insert(0, " ".repeat(margin) + &digits.collect::<String>());
    }
    Body {
        lines,
        names,
        walls,
        duty,
        gap: "",
        full_width: width + margin,
        has_heading: has_ruler,
        is_array: false,
        needs_size: margin > 0,
    }
}

/// Puts its number before each row, and returns how many characters that takes.
fn number_rows(lines: &mut [String], random: &mut Random) -> usize {
    let (first, gap) = (random.below(2), random.pick(&[" ", ": ", "|", ""]));
    for (number, line) in (first..).zip(lines) {
        *line = format!("{number:2}{gap}{line}");
    }
    2 + gap.len()
}

/// Walls all round, and random cells of `inside` within them.
fn room(width: usize, height: usize, inside: &[u8], random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![b'#'; width]; height];
    for row in &mut rows[1..height - 1] {
        row[1..width - 1].fill_with(|| random.pick(inside));
    }
    rows
}

/// A maze has spaces as its floor, and may have doors at the top and the bottom.
fn maze(width: usize, height: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = room(width, height, b"  #", random);
    rows[1][1] = b' ';
    if random.below(2) == 0 {
        rows[0][1] = b' ';
        rows[height - 1][width - 2] = b' ';
    }
    rows
}

/// A room has monsters and items, and its top row may be grass or bear a word.
fn roguelike(width: usize, height: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = room(width, height, b"............###,,\"@kdD!?%$<>[)+", random);
    match random.below(8) {
        0 => rows[0][random.pick(&[0, 1])..][..3].copy_from_slice(b"key"),
        1 => rows[0].fill(b','),
        2 => rows[0].fill(b'T'),
        _ => {}
    }
    rows
}

/// A level has boxes and goals, and its outline may be notched at the corners.
fn sokoban(width: usize, height: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut rows = room(width, height, b"      ##$.*", random);
    rows[1][1] = b'@';
    for y in [0, height - 1] {
        rows[y][..random.pick(&[0, 0, 1, 2])].fill(b' ');
        rows[y][width - random.pick(&[0, 0, 1, 2])..].fill(b' ');
    }
    rows
}
