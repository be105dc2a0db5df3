//! `knight route`.

use std::io::Write;

use knight_distance::grid::{Cell, Finish, NoRoute};

use crate::{
    backend::setup::Setup,
    failure::{Failure, Result},
    notation::spelling::Spelling,
};

pub fn run<P: Cell>(
    setup: Setup<'_, P>,
    start: &str,
    targets: &[String],
    finish: Finish,
    out: &mut impl Write,
) -> Result {
    let (start, style) = (setup.notation.argument::<P>(start)?, setup.style());
    let targets =
        targets.iter().map(|text| setup.notation.argument(text)).collect::<Result<_>>()?;
    setup.backend()?.route(start, targets, finish, |route| match route {
        Ok(route) => Ok(style.route(start, Some(route), out)?),
        Err(reason) => {
            style.route(start, None, out)?;
            let (from, reason) = (style.spelling.of(start), explain(reason, style.spelling));
            Err(Failure::NoWay(format!("there is no route from {from}: {reason}")))
        }
    })
}

fn explain<P: Cell>(reason: NoRoute<P>, spelling: Spelling) -> String {
    match reason {
        NoRoute::Unreachable(target) => NoRoute::Unreachable(spelling.of(target)).to_string(),
        NoRoute::NoReturn(target) => NoRoute::NoReturn(spelling.of(target)).to_string(),
        NoRoute::Exclusive(a, b) => NoRoute::Exclusive(spelling.of(a), spelling.of(b)).to_string(),
        other => other.to_string(),
    }
}
