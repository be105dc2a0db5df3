//! The largest knight table that fits the compiler's limit on steps. It takes seconds to compile,
//! so it is not part of the suite.

use knight_distance::board::{Leaper, Table};

static LARGEST: Table<32, 32> = Table::new(&Leaper::KNIGHT);

fn main() {
    // OEIS A232007.
    assert_eq!(LARGEST.diameter(), Some(22));
}
