//! The pairs of `distance` and `path`: the one that is given, or those of a file as they come.

use std::path::Path;

use knight_distance::grid::Cell;

use crate::{
    failure::{Failure, Result},
    input::pairs::Pairs,
    notation::{scan::is_lettered, spelling::Spelling, squares::Notation},
    request::types::Ends,
};

pub enum Queries<'a, P> {
    Given((P, P), Spelling),
    Read(Box<Pairs<P>>, &'a Path),
}

fn name(failure: Failure, path: &Path) -> Failure {
    if path == Path::new("-") {
        failure
    } else {
        failure.at(format_args!("--input {}", path.display()))
    }
}

impl<'a, P: Cell> Queries<'a, P> {
    pub fn open(ends: &'a Ends, notation: Notation) -> Result<Self> {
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
                Queries::Read(
                    Box::new(
                        Pairs::open(input, notation, from, columns.as_deref())
                            .map_err(|failure| name(failure, input))?,
                    ),
                    input,
                )
            }
        })
    }

    /// Shows `answer` the pairs of each read, before it waits for more or reports a bad line.
    pub fn for_each(self, mut answer: impl FnMut(&[(P, P)], Spelling) -> Result) -> Result {
        let (mut pairs, path) = match self {
            Queries::Given(pair, spelling) => return answer(&[pair], spelling),
            Queries::Read(pairs, path) => (pairs, path),
        };
        let mut batch = Vec::new();
        loop {
            batch.clear();
            let more = pairs.read(&mut batch);
            answer(&batch, pairs.spelling())?;
            if !more.map_err(|failure| name(failure, path))? {
                return Ok(());
            }
        }
    }
}
