//! One turn of a tactics game: each rider sees its range, and walks towards the nearest flag
//! around the others, as far as its movement points go. Then a guard chases the first of them.
//!
//! `cargo run --example tactics`

use knight_distance::{
    board::{Leaper, Point},
    grid::{Error, Grid, Searcher, Terrain},
};

/// `.` is grass, `f` forest, `~` swamp and `#` rock. Riders are digits, flags are `F`,
/// and the guard is `G`.
const MAP: [&str; 7] = [
    "1...ff.##...F",
    "....ff.##....",
    "2.~~~..##.ff.",
    "..~~~.....ff.",
    "3.~~~..##....",
    ".......##G~~.",
    "..ff...##.~~F",
];
const MOVEMENT_POINTS: u64 = 4;

fn symbol(at: Point) -> u8 {
    let (x, y): (usize, usize) = at.try_into().expect("the point is on the map");
    MAP[y].as_bytes()[x]
}

/// What one rider did.
struct Order {
    range: usize,
    walk: Vec<Point>,
    spent: u64,
}

/// What the riders did, and the guard's way to the first of them.
fn play_turn() -> Result<(Vec<Order>, Option<Vec<Point>>), Error> {
    // Riders are walls to each other. A piece may leave a wall, so each can still move.
    let mut grid = Grid::from_fn(13, 7, |at| matches!(symbol(at), b'#' | b'G' | b'1'..=b'9'))?;
    let terrain = Terrain::from_fn(&grid, |at| match symbol(at) {
        b'f' => 2,
        b'~' => 3,
        _ => 1,
    })?;
    let riders: Vec<_> = grid.cells().filter(|&at| symbol(at).is_ascii_digit()).collect();
    let flags: Vec<_> = grid.cells().filter(|&at| symbol(at) == b'F').collect();

    let (mut searcher, mut orders) = (Searcher::new(&Leaper::KNIGHT), Vec::new());
    for start in riders {
        let range = searcher.within_cost(&grid, start, MOVEMENT_POINTS, &terrain)?.len();
        // The last rider has moved, so the field is made again.
        let field = searcher.cost_field_towards(&grid, flags.iter().copied(), &terrain)?;
        let (mut at, mut order) = (start, Order { range, walk: vec![start], spent: 0 });
        while let Some(next) = field.next_step(at)? {
            let spent = order.spent + u64::from(terrain.cost(next)?);
            if spent > MOVEMENT_POINTS {
                break;
            }
            (at, order.spent) = (next, spent);
            order.walk.push(next);
        }
        grid.set_blocked(start, false)?;
        grid.set_blocked(at, true)?;
        orders.push(order);
    }
    let guard = grid.cells().find(|&at| symbol(at) == b'G').expect("the map has a guard");
    let prey = *orders[0].walk.last().expect("a walk lists its start");
    let capture = searcher.cheapest_path_capturing(&grid, guard, prey, &terrain)?;
    // Without its last move, the way ends where the guard can strike.
    Ok((orders, capture.map(|(path, _)| path[..path.len() - 1].to_vec())))
}

fn main() -> Result<(), Error> {
    println!("{}\n", MAP.join("\n"));
    let listed = |walk: &[Point]| walk.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let (orders, pursuit) = play_turn()?;
    for (rider, Order { range, walk, spent }) in (1..).zip(orders) {
        println!("rider {rider} can reach {range} cells, and spends {spent} on {}", listed(&walk));
    }
    if let Some(walk) = pursuit {
        println!("the guard chases rider 1 by {}", listed(&walk));
    }
    Ok(())
}

#[test]
fn every_rider_advances_within_its_points_and_onto_no_other() {
    let (orders, _) = play_turn().unwrap();
    assert_eq!(orders.len(), 3);
    for (i, Order { walk, spent, .. }) in orders.iter().enumerate() {
        assert!((1..=MOVEMENT_POINTS).contains(spent) && walk[walk.len() - 1].x > 3);
        assert!(orders[..i].iter().all(|earlier| !walk.contains(earlier.walk.last().unwrap())));
    }
}

#[test]
fn the_guard_ends_one_move_from_its_prey() {
    let (orders, pursuit) = play_turn().unwrap();
    let (prey, guard) = (*orders[0].walk.last().unwrap(), *pursuit.unwrap().last().unwrap());
    assert_eq!(((prey.x - guard.x) * (prey.y - guard.y)).abs(), 2);
}
