//! Fields on maps whose walls change.

pub mod live;
mod maintained;
mod repair;
