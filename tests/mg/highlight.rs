//! `mg::highlight`

use proptest::prelude::*;

use crate::support::source;

/// Each token as `text:Kind`.
fn painted(text: &str) -> String {
    let shown = |token: mg::Token| format!("{}:{:?}", &text[token.range], token.kind);
    mg::highlight(text).into_iter().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_word_is_a_keyword_only_where_the_grammar_takes_it_for_one() {
    assert_eq!(painted("board 2x6"), "board:Keyword 2:Number x:Keyword 6:Number");
    assert_eq!(
        painted("var marked of hole = no"),
        "var:Keyword marked:Name of:Keyword hole:Keyword no:Builtin"
    );
    assert_eq!(
        painted("rule f(hole) { choose next from board where empty; g(hole.next, next, a1) }"),
        "rule:Keyword f:Function hole:Name choose:Keyword next:Name from:Keyword board:Builtin \
         where:Keyword empty:Property g:Function hole:Name next:Property next:Name a1:Hole"
    );
}

#[test]
fn half_typed_text_is_still_painted() {
    assert_eq!(
        painted("\u{feff}game \"ǁHus # 𝄞\r\n# ɔ\rturn { choose hole from (mover.\n  sow hole"),
        "game:Keyword \"ǁHus # 𝄞:String # ɔ:Comment turn:Keyword choose:Keyword hole:Name from:Keyword \
         mover:Builtin sow:Keyword hole:Name"
    );
}

#[test]
fn line_ends_make_no_difference() {
    let text = source("games/catalogue/bao.mg");
    assert_eq!(painted(&text.replace('\n', "\r\n")), painted(&text));
    assert_eq!(painted(&text.replace('\n', "\r")), painted(&text));
}

proptest! {
    #[test]
    fn tokens_are_in_order_and_keep_to_their_lines(text in "(turn|let|x|[a1ɔ𝄞\u{301}\"“”#/.(){} \r\n]){0,40}") {
        let mut end = 0;
        for token in mg::highlight(&text) {
            prop_assert!(end <= token.range.start && !token.range.is_empty());
            end = token.range.end;
            prop_assert!(!text[token.range].contains(['\r', '\n']));
        }
    }
}
