//! The docs are held to the product, by the info string of each fenced block:
//!
//! - `yaml file=NAME`, `lua file=NAME` and `text file=NAME` are saved under that name.
//! - `console` is run. The lines shown must come in that order, and `...` matches the rest of a line.
//! - `LANGUAGE from=PATH` must be an excerpt of that file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Folder, PROGRAM, Ran, repository};

fn pages() -> Vec<(PathBuf, String)> {
    let files = walkdir::WalkDir::new(repository()).max_depth(3).into_iter();
    let files = files
        .filter_entry(|entry| entry.file_name() != "target")
        .flatten()
        .map(walkdir::DirEntry::into_path);
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).expect("a readable page"))).collect()
}

/// Each block's info string and content.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

#[track_caller]
fn assert_in_order(shown: &str, actual: &str, page: &Path) {
    let mut actual_lines = actual.lines().map(str::trim);
    for line in shown.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let matches = |actual: &str| {
            line.strip_suffix("...").map_or(actual == line, |start| actual.starts_with(start))
        };
        assert!(
            actual_lines.any(matches),
            "{} shows `{line}`, which is not in:\n{actual}",
            page.display()
        );
    }
}

#[cfg(unix)]
#[test]
fn the_commands_and_cases_shown_work_as_shown() {
    // Some commands read the whole suite, and a malformed case is to fail its own test alone.
    let suite = luau_conform::suite().unwrap();
    if suite.files.iter().any(|file| file.load(&suite.spec).is_err()) {
        return;
    }
    let mut commands = 0;
    for (path, page) in pages() {
        let folder = Folder::with(&[]);
        std::os::unix::fs::symlink(repository().join("examples"), folder.0.path().join("examples"))
            .unwrap();
        for (info, content) in blocks(&page) {
            if let Some((_, name)) = info.split_once(" file=") {
                folder.write(name, format!("{content}\n"));
            }
            for example in
                format!("\n{content}").split("\n$ ").skip(1).filter(|_| info == "console")
            {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let script = format!(
                    "PATH={}:$PATH; {command}",
                    shell_words::quote(PROGRAM.trim_end_matches("luau-conform"))
                );
                let ran = Ran::from(
                    std::process::Command::new("sh").args(["-c", &script]).current_dir(&folder.0),
                );
                assert!(ran.code == Some(0) || !shown.is_empty(), "`{command}` failed: {ran:?}");
                assert_in_order(shown, &(ran.stdout + &ran.stderr), &path);
                commands += 1;
            }
        }
    }
    assert!(commands >= 10, "only {commands} commands were found");
}

#[test]
fn excerpts_are_in_their_files() {
    for (path, page) in pages() {
        for (source, excerpt) in blocks(&page)
            .filter_map(|(info, content)| Some((info.split_once(" from=")?.1, content)))
        {
            assert_in_order(
                excerpt,
                &fs::read_to_string(repository().join(source)).unwrap(),
                &path,
            );
        }
    }
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
        }
    }
}
