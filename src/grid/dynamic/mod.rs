pub(super) mod cache;
pub(super) mod live;
pub(super) mod repair;
