//! Generated map files: none is misread, the options read each, and an error's advice leads there.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use knight_distance::grid::{MapError, MapReader, Remedy, Separator, Skip};

use crate::{
    seeded::{Random, check},
    styles::map::{Duty, MapFile, Names},
};

/// What a user has given the reader.
#[derive(Clone, Debug)]
struct Attempt {
    text: String,
    names: Names,
    skip: Option<Skip>,
    separator: Option<Separator>,
}

impl Attempt {
    fn first(map: &MapFile) -> Attempt {
        Attempt { text: map.text.clone(), names: map.names, skip: None, separator: None }
    }

    fn read(&self) -> Result<String, MapError> {
        let mut reader = self.names.open.map_or_else(MapReader::new, MapReader::with_open);
        reader = self.names.walls.into_iter().fold(reader, MapReader::and_walls);
        reader = self.separator.into_iter().fold(reader, MapReader::separated_by);
        if let Some(skip) = self.skip {
            reader = reader.skipping(skip.lines, skip.columns);
        }
        reader.read(&self.text).map(|grid| grid.to_string())
    }

    /// The same without the lines from this one on.
    fn cut_at(&self, line: usize) -> Attempt {
        let text = self.text.replace("\r\n", "\n").replace('\r', "\n");
        let kept: Vec<_> = text.lines().take(line - 1).collect();
        Attempt { text: kept.join("\n"), ..self.clone() }
    }

    /// The attempts that an `error` advises. None may be this one again.
    fn advised(&self, error: MapError, map: &MapFile) -> Vec<Attempt> {
        let mut advised = Vec::new();
        match error.remedy() {
            Some(Remedy::Skip { sure, at_most }) => {
                for lines in sure.lines..=at_most.lines {
                    for columns in sure.columns..=at_most.columns {
                        let skip = Some(Skip { lines, columns });
                        assert_ne!(skip, self.skip, "{self:?}: {error}");
                        advised.push(Attempt { skip, ..self.clone() });
                    }
                }
            }
            Some(Remedy::Separator(separator)) => {
                assert_ne!(Some(separator), self.separator, "{self:?}: {error}");
                advised.push(Attempt { separator: Some(separator), ..self.clone() });
            }
            Some(Remedy::NameCells) if self.names != map.names => {
                advised.push(Attempt { names: map.names, ..self.clone() });
            }
            _ => {}
        }
        let message = error.to_string();
        let removals = ["remove what stands below", "keep only one", "remove it, or to keep it"];
        if removals.iter().any(|words| message.contains(words)) {
            advised.push(self.cut_at(error.line().try_into().unwrap()));
        }
        advised
    }

    /// Whether following the advice of at most so many `errors` gives the true board.
    fn leads_to_truth(&self, map: &MapFile, errors: u32) -> bool {
        match self.read() {
            Ok(board) => board == map.truth,
            Err(error) => {
                errors > 0
                    && self.advised(error, map).iter().any(|it| it.leads_to_truth(map, errors - 1))
            }
        }
    }
}

#[test]
fn a_map_in_any_style_is_read_rightly_or_refused() {
    fn property(seed: u64) {
        let map = MapFile::new(&mut Random(seed));
        match Attempt::first(&map).read() {
            Ok(board) => assert!(map.duty != Duty::Refuse && board == map.truth, "{map:?}"),
            Err(error) => assert_ne!(map.duty, Duty::Read, "{map:?}: {error}"),
        }
    }
    check(20_000, property as fn(u64));
}

#[test]
fn the_true_options_give_the_true_board() {
    static READ: AtomicU32 = AtomicU32::new(0);
    fn property(seed: u64) {
        let map = MapFile::new(&mut Random(seed));
        if map.skip.is_some() && map.lines_below == 0 {
            let (skip, separator) = (map.skip, Some(map.separator));
            let attempt = Attempt { skip, separator, ..Attempt::first(&map) };
            assert_eq!(attempt.read().as_ref(), Ok(&map.truth), "{map:?}");
            READ.fetch_add(1, Relaxed);
        }
    }
    check(20_000, property as fn(u64));
    assert!(READ.load(Relaxed) > 5000);
}

/// Where a file has several troubles, one may hide another: a `--skip` that settles a heading also
/// keeps a second map below the first. So for those the advice must only nearly always work.
#[test]
fn the_advice_of_an_error_leads_to_the_true_board() {
    static ADVISED: AtomicU32 = AtomicU32::new(0);
    static MISLED: AtomicU32 = AtomicU32::new(0);
    fn property(seed: u64) {
        let map = MapFile::new(&mut Random(seed));
        let first = Attempt::first(&map);
        if map.skip.is_some() && first.read().is_err() {
            let works = first.leads_to_truth(&map, 3);
            assert!(works || map.troubles > 1, "{map:?}: {:?}", first.read());
            ADVISED.fetch_add(1, Relaxed);
            MISLED.fetch_add(u32::from(!works), Relaxed);
        }
    }
    check(20_000, property as fn(u64));
    let [advised, misled] = [&ADVISED, &MISLED].map(|count| count.load(Relaxed));
    assert!(advised > 2000 && 50 * misled < advised, "{misled} of {advised}");
}
