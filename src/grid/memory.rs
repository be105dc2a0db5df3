//! Growing a `Vec` so that a failed allocation is an error, not an abort.

use alloc::{string::String, vec::Vec};

use super::error::Error;

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

pub fn extend<T>(items: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Result<(), Error> {
    let mut more = more.into_iter();
    items.try_reserve(more.size_hint().0)?;
    more.try_for_each(|item| push(items, item))
}

pub fn append(text: &mut String, more: &str) -> Result<(), Error> {
    text.try_reserve(more.len())?;
    text.push_str(more);
    Ok(())
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut collected = Vec::new();
    extend(&mut collected, items)?;
    Ok(collected)
}

pub fn copy<T: Copy>(items: &[T]) -> Result<Vec<T>, Error> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Pads `items` with `value` if it is shorter than `len`.
#[inline]
pub fn lengthen<T: Clone>(items: &mut Vec<T>, len: usize, value: T) -> Result<(), Error> {
    if items.len() < len {
        items.try_reserve(len - items.len())?;
        items.resize(len, value);
    }
    Ok(())
}

pub fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    lengthen(&mut items, len, value)?;
    Ok(items)
}
