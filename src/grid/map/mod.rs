pub(super) mod grid;
pub(super) mod point3;
pub(super) mod text;
