//! The text of `--help`.

use super::names::Command;
use crate::limits::{DEFAULT_BUDGET, MAX_PRINTED_CELLS, MAX_STATS_CELLS, MAX_TABLE_CELLS};

const PLANE_BUDGET: u64 = knight_distance::grid::PlaneSearcher::DEFAULT_BUDGET;

const OVERVIEW: &str = "\
How many knight moves from here to there?

Usage:
  knight FROM TO                 short for `knight distance FROM TO`
  knight distance [FROM TO]      the fewest moves, for one pair or a file of pairs
  knight path [FROM TO]          a shortest path, all of them, or their number
  knight field FROM              the distance to every cell
  knight within FROM MOVES       the cells that so many moves can reach
  knight route START TARGET...   the fewest moves that visit all targets
  knight tour [START]            a walk that lands on every cell once
  knight stats                   histogram, diameter, mean and invariants
  knight table                   every distance, for programs in other languages
  knight COMMAND --help          the options of a command, with examples
  knight --version

Examples:
  knight a1 h8
  knight path 0,0 30,50 --board 100x100 --piece zebra
";

const BOARD: &str = "
The board:
  --board WxH|WxHxD|infinite   default 8x8
  --piece NAME|A,B             knight (default), camel, zebra, giraffe, king, the horse or
                               elephant of xiangqi, janggi-elephant, shogi or shogi-mirrored,
                               or the piece that leaps A cells one way and B the other. The
                               elephant knows of no river, so give it its own half of the board
  --move DX,DY[:LX,LY[:LX,LY]] a piece with just these moves; repeatable. A wall on a leg,
                               LX,LY from where the move starts, stops that move
  --block SQUARES              walls, such as b6,c7, which a piece may leave but not land on;
                               repeatable
  --map FILE                   the board and its walls: rows of . and # * X @, rows of 0 and 1,
                               where 1 is a wall, or a Moving AI map, where water is a wall too.
                               A title and the size may come first. - is standard input
  --walls NAMES                the cells of the map that are walls, such as #@ or 7,42 or
                               'deep water'; all others are open
  --open NAMES                 the cells that are open; all others are walls, or with --walls an
                               error. An empty name, as in '' or ,S,E, is an empty cell
  --skip LINES[,COLUMNS]       the lines above the map, and the cells at the left of each row, that
                               are not the board. Nothing else is skipped, so 0 keeps all
  --separator SEP              what stands between the map's cells: one character, or tab, space
                               or none; by default it is guessed
  --origin 0|1                 the number of the first column and row; default 0

A square is e4, X,Y, or X,Y,Z in 3D. Letters need a 2D board at most 26 wide, and no map.
In a map, 0,0 is the top left.

A board of up to 268435456 cells, and 65536 a side, is held in memory as a grid. Larger and infinite
boards are searched within a budget, in 2D, and without --algorithm, --capture, --cost or --trace.

Exit status: 0 answered, 1 there is no such path, route or tour, 2 bad usage or input, or a limit.
";

const DISTANCE: &str = "\
The fewest moves, or -1 if there is no way.

Usage: knight distance [FROM TO] [OPTIONS]

Without squares it reads pairs, and answers each at once:
  - A line is two squares, such as `e2 e4`, `e2,e4`, `e2-e4` or `x1 y1 x2 y2`. A square alone
    goes with the one on the next line.
  - A header such as `id,to,from` or `r1,c1,r2,c2` says which column is which, or else --columns.
  - A line that starts with # is a comment.
  - Titles and the count of pairs may come first. A Moving AI scenario is a pair file too.
  - The text is UTF-8, or UTF-16 with a byte-order mark.

With --cost, the answer is the cost of the cheapest path.

Examples:
  knight distance a1 h8 --block b3 --block d4
  knight distance -3,5 1000000,7 --board infinite
  knight distance 0,0 100000,5 --board infinite --piece 2,3 --block 3,2
  knight distance a1 h8 --cost 1,2=5 --cost 2,1=5
  knight distance --format uva < pairs.txt

Options:
  --format plain|uva|json      uva is the sentence that the UVa 439 judge expects
  --threads N                  search for the pairs on N threads; default 1
";

const PATH: &str = "\
A shortest path, with both its ends. With --cost, a cheapest one.

Usage: knight path [FROM TO] [OPTIONS]

Without squares it reads pairs as `knight distance` does, and prints -1 where there is no path.

Examples:
  knight path a1 h8 --format board
  knight path g1 e5 --block f3 --all
  knight path b2 a1 --board 9x10 --piece horse --block b2 --block a1 --capture
  knight path 0,0 39,39 --board 40x40 --count

Options:
  --format plain|json|board|svg|html
                               html is a page that replays the search
  --all                        every shortest path, one a line
  --count                      the number of shortest paths
";

const GREEDY: &str = "
  --algorithm greedy           any path, which may be longer than the shortest. It is quick among
                               many walls; not with --capture, --trace or html";

const FIELD: &str = "\
The distance from one square to every cell.

Usage: knight field FROM [OPTIONS]

Examples:
  knight field d4
  knight field 1,1 --origin 1 --board 9x6 --format matrix
  knight field 0,0 --board 50x50 --format svg > field.svg

Options:
  --format board|matrix|json|svg|html
                               board shows # for a wall and - for no way; matrix is one
                               line a row, y = 0 first, with -1 for both; html is a page that
                               replays the search
  --trace                      print each layer of the search to standard error
  --threads N                  flood a map of thousands of rows on N threads; default 1
";

const WITHIN: &str = "\
Each cell that is at most MOVES moves from a square, as `SQUARE DISTANCE`, nearest first.

Usage: knight within FROM MOVES [OPTIONS]

Examples:
  knight within g1 2 --block f3
  knight within 50,50 10 --board 100x100 --piece zebra --count

Options:
  --format plain|json
  --count                      only the number of cells
";

const ROUTE: &str = "\
The fewest moves that visit up to 20 targets in any order: the total, and then the walk.

Usage: knight route START TARGET... [OPTIONS]

Examples:
  knight route a8 e6 c4 b3 a2 b2 b1
  knight route 0,0,0 3,3,3 0,3,1 --board 4x4x4 --closed

Options:
  --format plain|json
  --closed                     return to START
";

const TOUR: &str = "\
A walk that lands on every open cell once, as its squares in order.

Usage: knight tour [START] [OPTIONS]

For the knight on an empty 2D board it always answers. With walls or another piece it searches.
Without START it begins on any open cell that has a tour. START itself may be a wall.

Examples:
  knight tour e4 --closed --format board
  knight tour --board 30x30 --format html > tour.html

Options:
  --format plain|json|board|svg|html
  --closed                     end on the first square again
";

const STATS: &str = "\
The histogram, diameter, mean and invariants, over all ordered pairs of open cells.

Usage: knight stats [OPTIONS]

For the knight on an empty 2D board this takes one pass. Otherwise it searches from every open
cell, so twice the side takes 16 times as long: about 15 seconds for 256x256, and minutes to
hours for 512x512, depending on the piece. On a terminal it shows the time left.

Examples:
  knight stats
  knight stats --board 9x10 --piece horse --block e5 --format json

Options:
  --format plain|json
  --threads N                  search on N threads; default 1
";

const TABLE: &str = "\
Every distance, as table[from][to]. The cell X,Y,Z, counted from 0, is number (Z*H + Y)*W + X.

Usage: knight table [OPTIONS]

Examples:
  knight table --format c > knight.c
  knight table --board 9x10 --piece horse --format h --name horse > horse.h
  knight table --board 9x9 --piece shogi --format rust

Options:
  --format json|c|h|rust|html  c is a file to compile and link. h is a header for C99 and
                               C++17, with the function NAME_distance(from, to). html is a page
                               to click on, for boards of up to 1024 cells
  --name NAME                  the prefix of every symbol in c, h and rust; default knight
";

pub fn text(command: Option<Command>) -> String {
    let greedy = if command == Some(Command::Path) { GREEDY } else { "" };
    let search = format!(
        "  --input FILE                 read the pairs from FILE; the default, -, is standard input
  --columns NAMES              the columns of the input, such as x1,x2,y1,y2 or _,from,to, where _
                               is one to ignore; it overrides a header
  --from SQUARE                each line of the input is one target, from this square
  --capture                    the walls are pieces: the mover's own cell is empty once it
                               has left, and its last move may land on a wall
  --cost DX,DY=N               that one move costs N, and the others 1; repeatable
  --algorithm NAME             auto (default), bfs, bidirectional, astar or iddfs{greedy}
  --budget N                   the most cells that iddfs expands; default {DEFAULT_BUDGET}. With no
                               grid, the most steps of a search; default {PLANE_BUDGET}
  --trace                      print each layer or expansion to standard error
"
    );
    let budget = format!(
        "  --budget N                   with no grid, the most steps of a search; default {PLANE_BUDGET}\n"
    );
    let limit = |cells| format!("\nThe board may have at most {cells} cells.\n");
    let (own, more) = match command {
        None => (OVERVIEW, String::new()),
        Some(Command::Distance) => (DISTANCE, search),
        Some(Command::Path) => (PATH, search),
        Some(Command::Field) => (FIELD, limit(MAX_PRINTED_CELLS)),
        Some(Command::Within) => (WITHIN, budget),
        Some(Command::Route) => (ROUTE, budget),
        Some(Command::Tour) => (
            TOUR,
            format!(
                "  --budget N                   the most steps of the search, where there is one; by default
                               {DEFAULT_BUDGET} more than the board has cells\n{}",
                limit(MAX_PRINTED_CELLS)
            ),
        ),
        Some(Command::Stats) => (STATS, limit(MAX_STATS_CELLS)),
        Some(Command::Table) => (TABLE, limit(MAX_TABLE_CELLS)),
    };
    format!("{own}{more}{BOARD}")
}
