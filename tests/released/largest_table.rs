//! The largest knight table that fits the compiler's limit on steps. It takes seconds to compile,
//! so it is not part of the suite.

use knight_distance::board::{Invariants, Leaper, Table};

static LARGEST: Table<32, 32> = Table::new(&Leaper::KNIGHT);

static ARRAY: [[u8; 1024]; 1024] = LARGEST.to_array();

// The docs promise that the proof of this board fits the same limit.
static GO: [[u8; 361]; 361] = Table::<19, 19>::new(&Leaper::KNIGHT).to_array();
const GO_RULES: Invariants<19, 19> = Invariants::new(&Leaper::KNIGHT);
const _: () = GO_RULES.assert_exact(&GO);

fn main() {
    // OEIS A232007.
    assert_eq!(LARGEST.diameter(), Some(22));
    assert_eq!(ARRAY[0][1023], 22);
}
