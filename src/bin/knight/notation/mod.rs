//! How boards and squares are written, by the user and by the command.

pub mod scan;
pub mod size;
pub mod spelling;
pub mod squares;
