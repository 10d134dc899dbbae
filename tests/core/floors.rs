//! Imports run one way: each floor of `src/` uses only those below it, and no feature another.

use std::{fs, path::Path};

use syn::{Item, UseTree};

const FLOORS: [&[&str]; 6] = [
    &["text", "calendar"],
    &["rules"],
    &["engines"],
    &["shared"],
    &["features"],
    &["shell", "arena", "hosting", "bin", "lib"],
];

fn floor_of(folder: &str) -> usize {
    let floor = FLOORS.iter().position(|floor| floor.contains(&folder));
    floor.unwrap_or_else(|| panic!("src/{folder} is on no floor"))
}

fn paths_in(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            let prefixed = |rest| [vec![path.ident.to_string()], rest].concat();
            paths_in(&path.tree).into_iter().map(prefixed).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(name) => vec![vec![name.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
        UseTree::Group(group) => group.items.iter().flat_map(paths_in).collect(),
    }
}

/// Adds each file's own path in the crate, with each of the paths that it imports from the crate.
fn collect(at: &Path, module: &[String], imports: &mut Vec<(Vec<String>, Vec<String>)>) {
    for entry in fs::read_dir(at).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = [module, &[name]].concat();
        if path.is_dir() {
            collect(&path, &module, imports);
        } else if path.extension().is_some_and(|it| it == "rs") {
            for item in syn::parse_file(&fs::read_to_string(path).unwrap())
                .unwrap()
                .items
            {
                let Item::Use(item) = item else { continue };
                let own = paths_in(&item.tree)
                    .into_iter()
                    .filter(|it| it[0] == "crate");
                imports.extend(own.map(|used| (module.clone(), used[1..].to_vec())));
            }
        }
    }
}

#[test]
fn nothing_imports_from_above_or_from_another_feature() {
    let mut imports = Vec::new();
    collect(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut imports,
    );
    assert!(imports.len() > 1000);
    imports.retain(|(user, used)| {
        let crosses = user[0] == "features" && used[0] == "features" && user[1] != used[1];
        crosses || floor_of(&used[0]) > floor_of(&user[0])
    });
    assert_eq!(imports, []);
}
