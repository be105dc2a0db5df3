pub(super) mod field;
pub(super) mod plan;
pub(super) mod route;
pub(super) mod shortest;
pub(super) mod stats;
#[cfg(feature = "std")]
pub(super) mod threads;
