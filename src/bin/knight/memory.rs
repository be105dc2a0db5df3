//! Growing a `Vec` so that running out of memory is an error with a message, and not an abort.

use std::collections::TryReserveError;

pub fn extend<T>(
    items: &mut Vec<T>,
    more: impl IntoIterator<Item = T>,
) -> Result<(), TryReserveError> {
    let mut more = more.into_iter();
    items.try_reserve(more.size_hint().0)?;
    more.try_for_each(|item| items.try_reserve(1).map(|()| items.push(item)))
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, TryReserveError> {
    let mut collected = Vec::new();
    extend(&mut collected, items).map(|()| collected)
}
