//! The pairs of `distance` and `path`: the one that is given, or those of a file as they come.

use std::path::Path;

use knight_distance::grid::Cell;

use crate::{
    backend::{answer::HasWalls, setup::Setup},
    failure::{Failure, Result},
    input::pairs::Pairs,
    notation::{scan::is_lettered, spelling::Spelling},
    request::types::{Ends, Method},
    terminal::output::note,
};

pub enum Queries<'a, P> {
    Given((P, P), Spelling),
    /// The flags say whether a start on a wall, and a goal on one, hint at swapped columns.
    Read(Box<Pairs<P>>, &'a Path, [bool; 2]),
}

fn name(failure: Failure, path: &Path) -> Failure {
    if path == Path::new("-") {
        failure
    } else {
        failure.at(format_args!("--input {}", path.display()))
    }
}

impl<'a, P: Cell> Queries<'a, P> {
    pub fn open(ends: &'a Ends, setup: &Setup<'_, P>) -> Result<Self> {
        let Setup { request, notation, .. } = *setup;
        Ok(match ends {
            Ends::Given([from, to]) => Queries::Given(
                (notation.argument(from)?, notation.argument(to)?),
                notation.spelling(is_lettered(from)),
            ),
            Ends::Read { input, from, columns } => {
                let start =
                    |text: &String| notation.argument(text).map(|cell| (cell, is_lettered(text)));
                let from =
                    from.as_ref().map(start).transpose().map_err(|failure| failure.at("--from"))?;
                let pairs = Pairs::open(input, notation, from, columns.as_deref());
                // Where the walls are pieces, both ends are expected to stand on one.
                let is_odd = (notation.is_map || !request.blocked.is_empty())
                    && !request.task.method().is_some_and(Method::captures);
                let pairs = pairs.map_err(|failure| name(failure, input))?;
                Queries::Read(Box::new(pairs), input, [is_odd && from.is_none(), is_odd])
            }
        })
    }

    /// Shows `answer` the pairs of each read, before it waits for more or reports a bad line.
    pub fn for_each<B: HasWalls<P>>(
        self,
        backend: &mut B,
        mut answer: impl FnMut(&mut B, &[(P, P)], Spelling) -> Result,
    ) -> Result {
        let (mut pairs, path, [starts, goals]) = match self {
            Queries::Given(pair, spelling) => return answer(backend, &[pair], spelling),
            Queries::Read(pairs, path, watched) => (pairs, path, watched),
        };
        let (mut batch, mut on_walls) = (Vec::new(), [0; 2]);
        loop {
            batch.clear();
            let more = pairs.read(&mut batch);
            on_walls[0] += batch.iter().filter(|it| starts && backend.is_wall(it.0)).count();
            on_walls[1] += batch.iter().filter(|it| goals && backend.is_wall(it.1)).count();
            answer(backend, &batch, pairs.spelling())?;
            if !more.map_err(|failure| name(failure, path))? {
                break;
            }
        }
        let (names, [starts, goals]) = (if starts { "y1,x1,y2,x2" } else { "y,x" }, on_walls);
        if starts + goals > 0 {
            note(format_args!(
                "the input has squares on walls, {} in all: {starts} of its starts and {goals} of its goals. If it gives rows first, name the columns with --columns, such as {names}",
                starts + goals
            ));
        }
        Ok(())
    }
}
