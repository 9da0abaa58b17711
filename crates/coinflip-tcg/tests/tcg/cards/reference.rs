//! The language's reference page is complete, and its examples load.

use coinflip_tcg::Pool;

use super::constructs;

const PAGE: &str = include_str!("../../../../../docs/card-language.md");

/// The code in the section or the table row that is named for an enum.
fn listed(kind: &str) -> Vec<&'static str> {
    let section = PAGE.split("\n## ").find(|section| section.starts_with(&format!("{kind}\n")));
    let text = section
        .or_else(|| PAGE.lines().find(|row| row.starts_with(&format!("| {kind} |"))))
        .unwrap();
    text.split('`').skip(1).step_by(2).map(|code| code.split('(').next().unwrap()).collect()
}

#[test]
fn the_page_has_every_construct_and_no_other() {
    let all = constructs::all();
    for &(kind, name) in &all {
        assert!(listed(kind).contains(&name), "the page lacks {kind}::{name}");
        let is_known = |word: &&str| all.iter().any(|(_, name)| name == word);
        assert_eq!(listed(kind).into_iter().find(|word| !is_known(word)), None);
    }
}

#[test]
fn the_examples_load() {
    let blocks = PAGE.split("```ron").skip(1).map(|block| block.split("```").next().unwrap());
    for file in blocks.chain([include_str!("../../../../../examples/own_card.ron")]) {
        assert!(!Pool::new().load(file).unwrap().is_empty());
    }
}
