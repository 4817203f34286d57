//! Every description shown in the README and the docs is run.

use mg::Settings;

use crate::support::{parse, repository, source};

#[test]
fn descriptions_in_the_manual_load_play_and_pass_their_examples() {
    let pages = std::fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let mut shown = 0;
    for page in pages.filter(|page| page.ends_with(".md")).chain(["README.md".to_owned()]) {
        for block in source(&page).split("```mg\n").skip(1) {
            let description = parse(block.split("```").next().unwrap());
            if let Some(failure) = description.run_examples().into_iter().find_map(|example| example.failure)
            {
                panic!("{page}:\n{}", failure.render(false));
            }
            if !description.is_library() {
                let totals = description
                    .game(&Settings::default())
                    .unwrap()
                    .start()
                    .unwrap()
                    .playouts(0, 0..50)
                    .unwrap();
                assert_eq!((totals.games, totals.unfinished), (50, 0), "{page}");
            }
            shown += 1;
        }
    }
    assert!(shown >= 2);
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = std::fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
        .chain([repository("README.md")])
    {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| !link.contains("://"))
        {
            assert!(page.parent().unwrap().join(link).exists(), "{} links to {link}", page.display());
        }
    }
}

#[test]
fn the_libraries_page_lists_every_shared_rule() {
    const MARKER: &str = "<!-- The rest is generated: MG_UPDATE=1 cargo test libraries_page -->\n";
    let mut paths: Vec<_> =
        std::fs::read_dir(repository("games/lib")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut listing = String::new();
    for path in paths {
        let (text, mut comment) = (source(&path), Vec::new());
        let (about, declarations) = text.split_once("\n\n").unwrap();
        let about: Vec<&str> = about.lines().filter_map(|line| line.strip_prefix("# ")).collect();
        listing += &format!(
            "\n## {}\n\n{}\n\n| Name | Does or is |\n|---|---|\n",
            path.file_stem().unwrap().display(),
            about.join("\n")
        );
        for line in declarations.lines() {
            match line.split_once(' ') {
                Some(("#", words)) => comment.push(words),
                Some(("rule" | "define" | "var" | "place", _)) => {
                    let head = line.split(['=', '{']).next().unwrap().trim();
                    assert!(!comment.is_empty(), "`{head}` has no comment");
                    listing += &format!("| `{head}` | {} |\n", std::mem::take(&mut comment).join(" "));
                }
                _ => {}
            }
        }
    }
    let fresh = format!("{}{MARKER}{listing}", source("docs/libraries.md").split(MARKER).next().unwrap());
    if std::env::var_os("MG_UPDATE").is_some() {
        std::fs::write(repository("docs/libraries.md"), &fresh).unwrap();
    }
    assert!(
        source("docs/libraries.md") == fresh,
        "docs/libraries.md is stale; run MG_UPDATE=1 cargo test libraries_page"
    );
}

#[test]
fn the_recipe_for_insta_is_the_one_that_is_run() {
    let test = source("tests/mg/shared_snapshot.rs");
    assert!(source("docs/testing.md").contains(&test[test.find("#[test]").unwrap()..]));
}
