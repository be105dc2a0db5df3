//! Fields on maps whose walls change.

pub mod live;
pub mod repair;
