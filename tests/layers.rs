//! Imports run one way between the folders of `src/`.

use std::fs;
use std::path::Path;

/// Each module imports only from those before it. Its own files, and folders not listed, are part of it.
const LAYERS: &[&str] = &[
    "panics",
    "prefetch",
    "event",
    "pool",
    "coroutine",
    "runtime",
    "text",
    "overlay",
    "game::sim::state",
    "game::sim::systems",
    "game::sim::script",
    "game::sim",
    "game::content",
    "game::bot",
    "game::run",
    "game::earnings",
    "game::locale",
    "game::input",
    "game::audio",
    "game::view",
    "game::platform",
    "game::store",
    "game::replay",
    "game::ui",
    "game::screens",
    "game::app",
    "game::cli",
];

fn layer_of(path: &str) -> Option<usize> {
    LAYERS
        .iter()
        .position(|layer| path.strip_prefix(layer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::")))
}

/// Every path in the code that begins with `crate::` or `super::`, spelled from the crate's root.
fn imports(module: &[String], source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().map(|line| line.split("//").next().unwrap()).collect();
    let mut found = Vec::new();
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with("::")) {
        let length = code[start..].find(|it: char| !it.is_alphanumeric() && !"_:".contains(it)).unwrap();
        let (stem, rest) = code[start..].split_at(length);
        let group = rest.strip_prefix('{').map_or("", |rest| rest.split('}').next().unwrap());
        for member in group.split(',') {
            let mut path = module.to_vec();
            for segment in format!("{stem}{}", member.trim()).split("::") {
                match segment {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    name => path.push(name.to_owned()),
                }
            }
            found.push(path.join("::"));
        }
    }
    found
}

fn check(folder: &Path, parent: &[String], wrong: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module: Vec<String> = parent.iter().cloned().chain((name != "mod").then_some(name)).collect();
        if path.is_dir() {
            check(&path, &module, wrong);
        } else if let Some(own) = layer_of(&module.join("::")) {
            let imports = imports(&module, &fs::read_to_string(&path).unwrap().replace('\r', ""));
            let upward = imports.iter().filter(|import| layer_of(import) > Some(own));
            wrong.extend(upward.map(|import| format!("{} imports {import}", path.display())));
        } else if !["lib", "main", "game"].contains(&module.join("::").as_str()) {
            wrong.push(format!("{} is in no layer", path.display()));
        }
    }
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let mut wrong = Vec::new();
    check(Path::new("src"), &[], &mut wrong);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
