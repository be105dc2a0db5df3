//! Every kind of query, on maps that fill the batches, pages and windows of the searches.

use std::{collections::BTreeSet, num::NonZeroUsize};

use knight_distance::{
    board::{Leaper, Point},
    grid::{
        AtLeast, Costs, Error, Finish, Grid, PathCache, PlaneSearcher, Point3, Searcher, Strategy,
        Terrain,
    },
};
use rstest::rstest;

use super::{
    Place, cells,
    network::{Answers, EACH_MOVE_ONE, Network, Price},
    noise,
};
use crate::{
    oracle::{Cell, World, leaps},
    sample_pieces::pieces,
    seeded::Random,
};

#[derive(Clone, Copy, Debug)]
enum Piece {
    /// So many moves, with no legs or with them.
    Leaping(usize),
    Lame(usize),
    /// The sample piece with this number.
    Sample(usize),
}

impl Piece {
    fn on(self, width: i32, height: i32) -> (Leaper, World) {
        match self {
            Piece::Leaping(count) => with_moves(count, false, width, height),
            Piece::Lame(count) => with_moves(count, true, width, height),
            Piece::Sample(number) => pieces(width, height).swap_remove(number),
        }
    }
}

/// A piece with `count` moves, up to 32. With one or two it moves as the shogi knight does. If it
/// `is_lame`, each move has one leg, or two if it is long.
fn with_moves(count: usize, is_lame: bool, width: i32, height: i32) -> (Leaper, World) {
    let mut moves = vec![[1, 2, 0], [-1, 2, 0], [2, -1, 0], [-3, -1, 0], [2, 0, 0], [0, -3, 0]];
    for step in [(1, 1), (1, 2), (2, 3), (1, 3), (0, 2), (2, 2)].map(|(a, b)| leaps(a, b)).concat()
    {
        if !moves.contains(&step) {
            moves.push(step);
        }
    }
    moves.truncate(count);
    let offsets: Vec<_> = moves.iter().map(|step| (step[0], step[1])).collect();
    let mut piece = Leaper::from_moves(&offsets);
    let mut world = World { moves, ..World::knight(width, height) };
    for (dx, dy) in offsets.into_iter().filter(|_| is_lame) {
        let first = if dx.abs() > dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) };
        let last = (dx - dx.signum(), dy - dy.signum());
        let legs = if dx.abs().max(dy.abs()) > 2 { vec![first, last] } else { vec![first] };
        piece = piece.with_legs((dx, dy), &legs);
        world.legs.insert([dx, dy, 0], legs.iter().map(|&(x, y)| [x, y, 0]).collect());
    }
    assert_eq!(piece.moves().len(), count);
    (piece, world)
}

const KNIGHT: Piece = Piece::Sample(0);
const HORSE: Piece = Piece::Sample(1);
const ZEBRA: Piece = Piece::Sample(3);
const KING: Piece = Piece::Sample(5);
const LONG_LEAP: Piece = Piece::Sample(12);
const LAME_LONG_LEAP: Piece = Piece::Sample(18);

/// On the first map a row of goals fills several batches. The second has room for the longest leap,
/// and for a search to leave its first window.
#[rstest]
fn every_query_on_a_large_map_matches_the_oracle(
    #[values(
        Piece::Leaping(1),
        Piece::Leaping(2),
        Piece::Leaping(3),
        Piece::Leaping(4),
        Piece::Leaping(5),
        Piece::Leaping(6),
        Piece::Leaping(7),
        Piece::Leaping(8),
        Piece::Leaping(9),
        Piece::Leaping(32),
        Piece::Lame(1),
        Piece::Lame(2),
        Piece::Lame(3),
        Piece::Lame(4),
        Piece::Lame(5),
        Piece::Lame(6),
        Piece::Lame(7),
        Piece::Lame(8),
        Piece::Lame(9),
        Piece::Lame(32),
        KNIGHT,
        HORSE,
        ZEBRA,
        KING,
        LONG_LEAP,
        LAME_LONG_LEAP
    )]
    piece: Piece,
    #[values((4200, 9, 2), (180, 140, 12))] (width, height, percent): (i32, i32, i32),
) {
    let (piece, mut world) = piece.on(width, height);
    let mut random = Random(noise(439, &world.moves) ^ u64::from(world.has_legs()));
    world.walls = world.cells().into_iter().filter(|_| random.below(100) < percent).collect();
    let grid = super::Scene::flat(&piece, world.clone()).grid;
    let mut trial = Trial::new(&piece, grid, world, random);
    trial.every_query();
    trial.on_the_plane(&piece);
}

#[test]
fn every_query_on_a_large_solid_matches_the_oracle() {
    let (mut world, mut random) = (World::knight_3d([1100, 6, 5]), Random(439));
    world.walls = world.cells().into_iter().filter(|_| random.below(100) < 30).collect();
    let grid = Grid::from_fn_3d(1100, 6, 5, |at: Point3| world.walls.contains(&at.cell()));
    Trial::new(&Leaper::KNIGHT, grid.unwrap(), world, random).every_query();
}

/// One searcher answers all queries, so each also meets what the others have left in its buffers.
struct Trial<P> {
    searcher: Searcher,
    grid: Grid<P>,
    oracle: Network,
    random: Random,
    /// A wall near the first row, from which one-way pieces get far too.
    start: Cell,
}

fn points<P: Place>(cells: &[Cell]) -> Vec<P> {
    cells.iter().map(|&cell| P::at(cell)).collect()
}

fn widened(moves: Result<Option<u32>, Error>) -> Option<u64> {
    moves.unwrap().map(u64::from)
}

impl<P: Place> Trial<P> {
    fn new(piece: &Leaper, mut grid: Grid<P>, mut world: World, mut random: Random) -> Self {
        let start = [random.below(world.size[0] / 4), random.below(3), 0];
        world.walls.insert(start);
        grid.set_blocked(P::at(start), true).unwrap();
        Trial { searcher: Searcher::new(piece), grid, oracle: Network::new(world), random, start }
    }

    fn every_query(&mut self) {
        let moves = self.oracle.costs_from(&[self.start], EACH_MOVE_ONE);
        self.paths(&moves);
        self.other_ways(&moves);
        self.ranges(&moves);
        self.edits();

        let (salt, grid) = (self.random.bits(), &self.grid);
        let cost = |cell| {
            [0, 1, 1, 2, 5, 9, 9, 255][usize::from(noise(salt, &[cell]).to_le_bytes()[0] % 8)]
        };
        let ones = Terrain::from_fn(grid, |_| 1).unwrap();
        let mixed = Terrain::from_fn(grid, |at| cost(at.cell())).unwrap();
        let on_mixed = &|_, to| Some(cost(to).into());
        // These prices use several digits of the heap, and forbid one move in sixteen.
        let by_move = &|from, to| {
            Some(noise(salt, &[from, to])).filter(|bits| bits % 16 > 0).map(|bits| 9 + (bits >> 44))
        };
        let closure = |from: P, to: P| by_move(from.cell(), to.cell());
        self.priced_paths(&ones, EACH_MOVE_ONE);
        self.priced_paths(&mixed, on_mixed);
        self.priced_paths(AtLeast(9, closure), by_move);

        for goals in self.sets_of_goals() {
            let captures = self.random.below(4) > 0;
            self.fields(&goals, captures, &ones);
            self.cost_field(&goals, captures, (&mixed, on_mixed));
            self.cost_field(&goals, !captures, (closure, by_move));
        }
    }

    /// One goal, the whole last row, and thousands of scattered ones.
    fn sets_of_goals(&mut self) -> [Vec<Cell>; 3] {
        let [width, height, _] = self.oracle.world.size;
        let row: Vec<_> = (0..width).map(|x| [x, height - 1, 0]).collect();
        let scattered = (0..3000).map(|_| self.random.pick(&self.oracle.cells)).collect();
        [vec![self.random.pick(&row)], row, scattered]
    }

    /// The dearest cell, the cheapest few, some between, and one that may have no way.
    fn targets(&mut self, costs: &Answers) -> Vec<Cell> {
        let reached = costs.iter().zip(&self.oracle.cells).filter(|(cost, _)| cost.is_some());
        let mut reached: Vec<_> = reached.collect();
        reached.sort_unstable();
        let mut targets: Vec<_> = [1, 2, 9, 99, 9999]
            .map(|share| *reached[(reached.len() - 1) / share].1)
            .into_iter()
            .collect();
        targets.push(self.random.pick(&self.oracle.cells));
        targets
    }

    #[track_caller]
    fn assert_cells(&self, found: impl Fn(P) -> Option<u64>, expected: &Answers) {
        for (&cell, &expected) in self.oracle.cells.iter().zip(expected) {
            assert_eq!(found(P::at(cell)), expected, "{cell:?}");
        }
    }

    /// `found` must list each cell that costs at most `most`, once, and cheapest first.
    #[track_caller]
    fn assert_range(&self, found: Vec<(P, impl Into<u64>)>, costs: &Answers, most: u64) {
        let found: Vec<_> = found.into_iter().map(|(at, cost)| (at, cost.into())).collect();
        assert!(found.is_sorted_by_key(|entry| entry.1));
        let mut listed = vec![None; costs.len()];
        for (at, cost) in found {
            assert_eq!(listed[self.oracle.number(at.cell())].replace(cost), None, "{at}");
        }
        let expected = costs.iter().map(|cost| cost.filter(|&cost| cost <= most)).collect();
        self.assert_cells(|at| listed[self.oracle.number(at.cell())], &expected);
    }

    /// The cost of a path that must lead from the start to `to`.
    #[track_caller]
    fn cost_of(&mut self, path: &[P], (to, captures): (Cell, bool), price: Price<'_>) -> u64 {
        let walk = cells(path);
        assert_eq!((walk[0], walk[walk.len() - 1]), (self.start, to));
        if captures {
            self.oracle.without(self.start, |oracle| oracle.cost_of(&walk, price))
        } else {
            self.oracle.cost_of(&walk, price)
        }
    }

    fn captures(&mut self, price: Price<'_>) -> Answers {
        let start = self.start;
        self.oracle.without(start, |oracle| oracle.captures_from(&[start], price))
    }

    fn paths(&mut self, moves: &Answers) {
        let (from, captures) = (P::at(self.start), self.captures(EACH_MOVE_ONE));
        let (targets, prey) = (self.targets(moves), self.targets(&captures));
        for strategy in
            [Strategy::BreadthFirst, Strategy::Bidirectional, Strategy::AStar, Strategy::Auto]
        {
            self.searcher = self.searcher.clone().with_strategy(strategy);
            for &to in &targets {
                let expected = moves[self.oracle.number(to)];
                assert_eq!(widened(self.searcher.distance(&self.grid, from, P::at(to))), expected);
                let path = self.searcher.path(&self.grid, from, P::at(to)).unwrap();
                assert_eq!(path.map(|it| self.cost_of(&it, (to, false), EACH_MOVE_ONE)), expected);
            }
            for &to in &prey {
                let expected = captures[self.oracle.number(to)];
                let path = self.searcher.path_capturing(&self.grid, from, P::at(to)).unwrap();
                assert_eq!(path.map(|it| self.cost_of(&it, (to, true), EACH_MOVE_ONE)), expected);
            }
        }
        #[cfg(feature = "std")]
        {
            let pairs: Vec<_> = targets.iter().map(|&to| (from, P::at(to))).collect();
            let found = self.searcher.distances(&self.grid, &pairs, NonZeroUsize::MAX).unwrap();
            let expected = targets.iter().map(|&to| moves[self.oracle.number(to)]);
            assert!(found.into_iter().map(widened).eq(expected));
        }
    }

    /// Greedy paths, all paths, routes, regions and the closest cell.
    fn other_ways(&mut self, moves: &Answers) {
        let (from, regions) = (P::at(self.start), self.searcher.regions(&self.grid).unwrap());
        for to in self.targets(moves) {
            let (goal, expected) = (P::at(to), moves[self.oracle.number(to)]);
            assert!(regions.may_reach(from, goal).unwrap() || expected.is_none());

            let greedy = self.searcher.any_path(&self.grid, from, goal).unwrap();
            let length = greedy.map(|path| self.cost_of(&path, (to, false), EACH_MOVE_ONE));
            assert!(length.is_some() == expected.is_some() && length >= expected);

            let first: BTreeSet<_> =
                self.searcher.paths(&self.grid, from, goal).unwrap().take(3).collect();
            let count = self.searcher.path_count(&self.grid, from, goal);
            assert_eq!(count.ok(), self.oracle.path_count(moves, to));
            assert_eq!(first.len() as u128, count.map_or(3, |count| count.min(3)));
            for path in first {
                assert_eq!(Some(self.cost_of(&path, (to, false), EACH_MOVE_ONE)), expected);
            }

            let route = self.searcher.route(&self.grid, from, [goal], Finish::Anywhere).unwrap();
            let length = route.map(|it| self.cost_of(it.walk(), (to, false), EACH_MOVE_ONE));
            assert_eq!(length.ok(), expected);
        }
        let wall = *self.oracle.world.walls.last().unwrap();
        let gap = |cell: Cell| (0..3).map(|axis| (cell[axis] - wall[axis]).pow(2)).sum::<i32>();
        let ranked = self.oracle.cells.iter().zip(moves);
        let ranks = ranked.filter_map(|(&cell, &moves)| Some((gap(cell), moves?, cell)));
        let (_, expected, closest) = ranks.min().unwrap();
        let path = self.searcher.path_to_closest(&self.grid, from, P::at(wall)).unwrap();
        assert_eq!(self.cost_of(&path, (closest, false), EACH_MOVE_ONE), expected);
    }

    fn ranges(&mut self, moves: &Answers) {
        let (from, captures) = (P::at(self.start), self.captures(EACH_MOVE_ONE));
        for most in [70, u32::MAX] {
            let range = self.searcher.within(&self.grid, from, most).unwrap();
            self.assert_range(range, moves, most.into());
            let range = self.searcher.within_capturing(&self.grid, from, most).unwrap();
            self.assert_range(range, &captures, most.into());
        }
    }

    /// Each edit is on a shortest path, or takes the last one back, so that it changes distances.
    fn edits(&mut self) {
        let (from, mut grid) = (P::at(self.start), self.grid.clone());
        let mut live = self.searcher.live_field(&grid, from).unwrap();
        let mut cache = PathCache::new(self.searcher.clone(), grid.clone(), NonZeroUsize::MAX);
        let moves = self.oracle.costs_from(&[self.start], EACH_MOVE_ONE);
        let to = self.targets(&moves)[0];
        let path = cells(cache.path(from, P::at(to)).unwrap().unwrap());
        let Some(&edited) = path.get(1) else { return };
        for is_wall in [true, false] {
            self.oracle.set_wall(edited, is_wall);
            grid.set_blocked(P::at(edited), is_wall).unwrap();
            live.set_blocked(P::at(edited), is_wall).unwrap();
            cache.set_blocked(P::at(edited), is_wall).unwrap();
            let moves = self.oracle.costs_from(&[self.start], EACH_MOVE_ONE);
            self.assert_cells(|at| widened(live.distance(at)), &moves);
            let path = cache.path(from, P::at(to)).unwrap();
            let length = path.map(|path| self.cost_of(path, (to, false), EACH_MOVE_ONE));
            assert_eq!(length, moves[self.oracle.number(to)]);
        }
    }

    fn priced_paths(&mut self, costs: impl Costs<P> + Copy, price: Price<'_>) {
        let from = P::at(self.start);
        let answers = [self.oracle.costs_from(&[self.start], price), self.captures(price)];
        for (captures, answers) in [false, true].into_iter().zip(answers) {
            for to in self.targets(&answers) {
                let (searcher, grid) = (&mut self.searcher, &self.grid);
                let found = if captures {
                    searcher.cheapest_path_capturing(grid, from, P::at(to), costs)
                } else {
                    searcher.cheapest_path_by(grid, from, P::at(to), costs)
                };
                let found = found.unwrap();
                let totals =
                    found.map(|(path, cost)| [cost, self.cost_of(&path, (to, captures), price)]);
                assert_eq!(totals, answers[self.oracle.number(to)].map(|cost| [cost; 2]));
            }
            let dearest = answers.iter().flatten().copied().max().unwrap();
            let most = self.random.pick(&[dearest / 2, u64::MAX]);
            let range = if captures {
                self.searcher.within_cost_capturing(&self.grid, from, most, costs)
            } else {
                self.searcher.within_cost(&self.grid, from, most, costs)
            };
            self.assert_range(range.unwrap(), &answers, most);
        }
    }

    /// The fields in which every move counts 1.
    fn fields(&mut self, goals: &[Cell], captures: bool, ones: &Terrain<P>) {
        let field = self.searcher.field_from_many(&self.grid, points::<P>(goals)).unwrap();
        let mut copied = vec![0; self.oracle.cells.len()];
        field.copy_to(&mut copied).unwrap();
        let expected = self.oracle.costs_from(goals, EACH_MOVE_ONE);
        self.assert_cells(|at| widened(field.distance(at)), &expected);
        let copy = |at: P| Some(copied[self.oracle.number(at.cell())]).filter(|&it| it < u32::MAX);
        self.assert_cells(|at| copy(at).map(u64::from), &expected);

        let field = if captures {
            self.searcher.field_towards_capturing(&self.grid, points::<P>(goals))
        } else {
            self.searcher.field_towards_many(&self.grid, points::<P>(goals))
        };
        let field = field.unwrap();
        let ask = |at| (widened(field.distance(at)), field.next_step(at).unwrap());
        self.assert_towards(goals, captures, &ask, EACH_MOVE_ONE);
        self.cost_field(goals, captures, (ones, EACH_MOVE_ONE));
    }

    fn cost_field(
        &mut self,
        goals: &[Cell],
        captures: bool,
        (costs, price): (impl Costs<P>, Price<'_>),
    ) {
        let field = if captures {
            self.searcher.cost_field_towards_capturing(&self.grid, points::<P>(goals), costs)
        } else {
            self.searcher.cost_field_towards(&self.grid, points::<P>(goals), costs)
        };
        let field = field.unwrap();
        let ask = |at| (field.cost(at).unwrap(), field.next_step(at).unwrap());
        self.assert_towards(goals, captures, &ask, price);
    }

    /// `ask` gives a field's cost and next step. A unit with legs takes a search of its own, so of
    /// those only two that claim a shortcut and one other are checked in full.
    fn assert_towards(
        &mut self,
        goals: &[Cell],
        captures: bool,
        ask: &dyn Fn(P) -> (Option<u64>, Option<P>),
        price: Price<'_>,
    ) {
        let (oracle, mut units) = (&self.oracle, vec![self.start]);
        let standing = oracle.costs_to(goals, captures, price);
        let is_goal: BTreeSet<_> = goals.iter().copied().collect();
        let vacates = captures && oracle.world.has_legs();
        for (&cell, &expected) in oracle.cells.iter().zip(&standing) {
            let (cost, next) = ask(P::at(cell));
            if vacates && oracle.is_wall(cell) && cost != expected {
                assert!(cost.is_some_and(|cost| expected.is_none_or(|it| cost < it)), "{cell:?}");
                units.push(cell);
                continue;
            }
            assert_eq!(cost, expected, "{cell:?}");
            let via = next.map(P::cell).map(|next| {
                assert!(!oracle.is_wall(next) || (captures && is_goal.contains(&next)));
                oracle.cost_of(&[cell, next], price) + standing[oracle.number(next)].unwrap()
            });
            assert_eq!(via, expected.filter(|_| !is_goal.contains(&cell)), "{cell:?}");
        }
        for &unit in units.iter().take(if vacates { 3 } else { 0 }) {
            let (cost, next) = ask(P::at(unit));
            self.oracle.without(unit, |oracle| {
                let costs = oracle.costs_to(goals, true, price);
                assert_eq!(cost, costs[oracle.number(unit)], "{unit:?}");
                let via = next.map(P::cell).map(|next| {
                    oracle.cost_of(&[unit, next], price) + costs[oracle.number(next)].unwrap()
                });
                assert_eq!(via, cost.filter(|_| !is_goal.contains(&unit)), "{unit:?}");
            });
        }
    }
}

impl Trial<Point> {
    /// The same map, with walls all round it.
    fn on_the_plane(&mut self, piece: &Leaper) {
        let (grid, mut searcher) = (self.grid.clone(), PlaneSearcher::new(piece));
        let walls: &dyn Fn(Point) -> bool = &|at| grid.is_blocked(at) != Ok(false);
        let moves = self.oracle.costs_from(&[self.start], EACH_MOVE_ONE);
        let from = Point::at(self.start);
        for to in self.targets(&moves) {
            let path = searcher.path(walls, from, Point::at(to)).unwrap();
            let length = path.map(|path| self.cost_of(&path, (to, false), EACH_MOVE_ONE));
            assert_eq!(length, moves[self.oracle.number(to)]);
        }
        self.assert_range(searcher.within(walls, from, u32::MAX).unwrap(), &moves, u64::MAX);
    }
}
