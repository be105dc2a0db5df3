//! Reading the value of each option.

use std::{fmt::Display, num::NonZeroUsize, ops::RangeInclusive, str::FromStr};

use knight_distance::{
    board::{Leaper, Rectangle},
    grid::{Separator, Skip, Strategy},
};

use super::types::Cost;
use crate::{
    failure::{Failure, Result, refuse},
    limits::{DEFAULT_BUDGET, MAX_THREADS},
    notation::{scan::is_digits, size::Size},
};

pub fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T> {
    let Some(choice) = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(text)) else {
        refuse!("expected {}", choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join("|"));
    };
    Ok(choice.1)
}

pub fn number<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => refuse!("expected a number from {} to {}, not {text:?}", range.start(), range.end()),
    }
}

pub fn size(text: &str) -> Result<Size> {
    let side = |text| number(text, 1..=Rectangle::MAX_SIDE);
    match text.split(['x', 'X', '×']).collect::<Vec<_>>()[..] {
        [word] if word.eq_ignore_ascii_case("infinite") => Ok(Size::Infinite),
        [width, height] => Ok(Size::Flat(side(width)?, side(height)?)),
        [width, height, depth] => Ok(Size::Solid(side(width)?, side(height)?, side(depth)?)),
        [width] if is_digits(width) => refuse!("expected WxH, such as {width}x{width}"),
        _ => refuse!("expected WxH, WxHxD or infinite"),
    }
}

pub fn skip(text: &str) -> Result<Skip> {
    let (lines, columns) = text.split_once(',').unwrap_or((text, "0"));
    match (lines.trim().parse(), columns.trim().parse()) {
        (Ok(lines), Ok(columns)) => Ok(Skip { lines, columns }),
        _ => refuse!("expected LINES or LINES,COLUMNS, such as 2 or 1,1"),
    }
}

pub fn separator(text: &str) -> Result<Separator> {
    let words = [
        ("tab", Separator::Character('\t')),
        ("space", Separator::Spaces),
        ("none", Separator::None),
    ];
    match text.chars().collect::<Vec<_>>()[..] {
        [' '] => Ok(Separator::Spaces),
        ['"' | '\n' | '\r'] => refuse!("a quote or a line end cannot separate cells"),
        [character] => Ok(Separator::Character(character)),
        _ => one_of(text, &words).map_err(|failure| failure.at("not one character")),
    }
}

pub fn piece(text: &str) -> Result<Leaper> {
    if let Some((a, b)) = text.split_once(',') {
        return Leaper::try_new(number(a, -127..=127)?, number(b, -127..=127)?)
            .map_err(Failure::refused);
    }
    let pieces = [
        ("knight", Leaper::KNIGHT),
        ("camel", Leaper::CAMEL),
        ("zebra", Leaper::ZEBRA),
        ("giraffe", Leaper::GIRAFFE),
        ("horse", Leaper::XIANGQI_HORSE),
        ("elephant", Leaper::XIANGQI_ELEPHANT),
        ("janggi-elephant", Leaper::JANGGI_ELEPHANT),
        ("shogi", Leaper::SHOGI_KNIGHT),
        ("shogi-mirrored", Leaper::SHOGI_KNIGHT_MIRRORED),
        ("king", Leaper::KING),
    ];
    one_of(text, &pieces).map_err(|failure| failure.at("neither A,B nor a known piece"))
}

type Offset = (i32, i32);

/// A move, and its legs in sorted order.
pub fn step(text: &str) -> Result<(Offset, Vec<Offset>)> {
    let offset = |text: &str| match text.split_once(',') {
        Some((dx, dy)) => Ok((number(dx, -127..=127)?, number(dy, -127..=127)?)),
        None => refuse!("expected DX,DY, or DX,DY:LX,LY for a move with a leg; it may have two"),
    };
    let mut legs = text.split(':').map(offset).collect::<Result<Vec<_>>>()?;
    let to = legs.remove(0);
    legs.sort_unstable();
    Ok((to, legs))
}

/// A name that is safe in the source code of C, C++ and Rust.
pub fn name(text: &str) -> Result<String> {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if !text.starts_with(|c: char| c.is_ascii_alphabetic()) || !text.split('_').all(is_word) {
        refuse!(
            "expected a name such as red_horse2: ASCII letters and digits, a letter first, with single underscores between words"
        );
    }
    Ok(text.to_owned())
}

pub fn strategy(text: &str, budget: Option<u64>) -> Result<Strategy> {
    let strategies = [
        ("auto", Strategy::Auto),
        ("bfs", Strategy::BreadthFirst),
        ("bidirectional", Strategy::Bidirectional),
        ("astar", Strategy::AStar),
        ("iddfs", Strategy::IterativeDeepening { budget: budget.unwrap_or(DEFAULT_BUDGET) }),
    ];
    one_of(text, &strategies)
        .map_err(|failure| Failure::Refused(format!("{}, or for path greedy", failure.message())))
}

pub fn threads(text: &str) -> Result<NonZeroUsize> {
    NonZeroUsize::try_from(number::<usize>(text, 1..=MAX_THREADS)?).map_err(Failure::refused)
}

pub fn cost(text: &str) -> Result<Cost> {
    let Some((offsets, price)) = text.split_once('=') else { refuse!("expected DX,DY=N") };
    let offsets =
        offsets.split(',').map(|offset| number(offset, -127..=127)).collect::<Result<_>>()?;
    Ok((offsets, number(price, 0..=u64::MAX)?))
}
