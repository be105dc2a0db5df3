//! The modules import in one direction, and name what they import from.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use rstest::rstest;

fn sources(path: &Path) -> Vec<(String, String)> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        let text = fs::read_to_string(path).unwrap();
        vec![(path.display().to_string(), text.split("#[cfg(test)]").next().unwrap().to_owned())]
    }
}

/// Every path that the `use` items of `text` name.
fn imports(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    for item in text.split("\nuse ").skip(1) {
        let (mut prefixes, mut path) = (vec![String::new()], String::new());
        for symbol in item.split(';').next().unwrap().chars().chain([',']) {
            match symbol {
                '{' => prefixes.push(path.clone()),
                ',' | '}' => {
                    found.push(path.clone());
                    prefixes.truncate(prefixes.len() - usize::from(symbol == '}'));
                    path.clone_from(prefixes.last().unwrap());
                }
                _ if symbol.is_whitespace() => {}
                _ => path.push(symbol),
            }
        }
    }
    found
}

#[rstest]
#[case("src/grid/mod.rs", "crate::grid::")]
#[case("src/bin/knight/main.rs", "crate::")]
fn a_module_imports_only_from_those_declared_above_it(#[case] root: &str, #[case] prefix: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let text = fs::read_to_string(&root).unwrap();
    let order: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let mut checked = 0;
    for (i, module) in order.iter().enumerate() {
        let folder = root.with_file_name(module);
        let is_folder = folder.is_dir();
        for (file, text) in sources(&if is_folder { folder } else { folder.with_extension("rs") }) {
            for path in imports(&text) {
                let inside = path
                    .strip_prefix(prefix)
                    .or(path.strip_prefix("super::").filter(|_| !is_folder));
                if let Some(first) = inside.and_then(|rest| rest.split("::").next()) {
                    assert!(
                        first.is_empty() || order[..=i].contains(&first),
                        "{file} imports {path}"
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 50);
}

#[rstest]
fn the_files_of_a_folder_import_one_another_in_no_circle(
    #[values("src/grid", "src/bin")] root: &str,
) {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(root));
    let siblings = |(file, text): &(String, String)| {
        let names = imports(text).into_iter().filter_map(|path| {
            Some(format!("{}.rs", path.strip_prefix("super::")?.split("::").next()?))
        });
        let file = PathBuf::from(file);
        (file.clone(), names.map(|name| file.with_file_name(name)).collect::<Vec<_>>())
    };
    // A file is struck out once all that it imports are. Those that are left wait on a circle.
    let mut left: BTreeMap<_, _> = sources.iter().map(siblings).collect();
    assert!(left.values().flatten().count() > 50);
    while let Some(file) =
        left.keys().find(|file| !left[*file].iter().any(|it| left.contains_key(it)))
    {
        left.remove(&file.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
