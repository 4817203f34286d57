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
