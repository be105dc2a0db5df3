//! When to give up on A*.

/// Decides when A* has stopped gaining on the goal. A cell costs it as much as dozens cost the
/// flood, so it goes on only while it runs nearly straight. This also bounds its memory.
pub struct Patience {
    pub closest: u32,
    /// The expansions left before giving up.
    credit: u32,
}

impl Patience {
    /// Enough to step round a wall next to the start or the goal.
    const AT_START: u32 = 32;
    /// Enough to back out of the short dead ends among scattered walls.
    const PER_MOVE_GAINED: u32 = 5;

    /// A dead end that takes longer than this to leave is seldom left at all.
    const MOST: u32 = 96;

    pub fn new(bound: u32) -> Patience {
        Patience { closest: bound, credit: Patience::AT_START }
    }

    #[inline]
    pub fn lasts(&mut self, bound: u32) -> bool {
        if bound < self.closest {
            self.closest = bound;
            self.credit = (self.credit + Patience::PER_MOVE_GAINED).min(Patience::MOST);
        }
        self.credit -= 1;
        self.credit > 0
    }
}
