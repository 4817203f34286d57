//! Semantic tokens, in the protocol's standard types so that every theme has colours for them.

use std::ops::Range;

use crate::TokenKind;
use lsp_types::{
    Position, SemanticToken, SemanticTokenModifier, SemanticTokenType, SemanticTokens, SemanticTokensLegend,
};

use super::abilities::abilities;
use super::lines::Lines;

const TYPES: [(TokenKind, SemanticTokenType); 9] = [
    (TokenKind::Comment, SemanticTokenType::COMMENT),
    (TokenKind::String, SemanticTokenType::STRING),
    (TokenKind::Number, SemanticTokenType::NUMBER),
    (TokenKind::Hole, SemanticTokenType::ENUM_MEMBER),
    (TokenKind::Keyword, SemanticTokenType::KEYWORD),
    (TokenKind::Property, SemanticTokenType::PROPERTY),
    (TokenKind::Function, SemanticTokenType::FUNCTION),
    (TokenKind::Name, SemanticTokenType::VARIABLE),
    (TokenKind::Builtin, SemanticTokenType::MACRO),
];

/// Those that the editor knows.
fn types() -> Vec<(TokenKind, SemanticTokenType)> {
    TYPES.into_iter().filter(|(_, name)| abilities().token_types.has_token(name)).collect()
}

pub fn legend() -> SemanticTokensLegend {
    let modifiers = [SemanticTokenModifier::DEFAULT_LIBRARY].into_iter();
    SemanticTokensLegend {
        token_types: types().into_iter().map(|(_, name)| name).collect(),
        token_modifiers: modifiers.filter(|name| abilities().token_modifiers.has_token(name)).collect(),
    }
}

/// The tokens that touch some bytes.
pub fn of(lines: &Lines, bytes: Range<usize>) -> SemanticTokens {
    let (mut last, types, has_modifier) =
        (Position::default(), types(), !legend().token_modifiers.is_empty());
    let tokens = crate::highlight(&lines.text).into_iter();
    let wanted = tokens.filter(|token| token.range.start < bytes.end && bytes.start < token.range.end);
    let encoded = wanted.filter_map(|token| {
        let token_type = types.iter().position(|(kind, _)| *kind == token.kind)? as u32;
        let range = lines.range(&token.range);
        let before = std::mem::replace(&mut last, range.start);
        let delta_line = range.start.line - before.line;
        Some(SemanticToken {
            delta_line,
            delta_start: range.start.character - if delta_line == 0 { before.character } else { 0 },
            length: range.end.character - range.start.character,
            token_type,
            token_modifiers_bitset: u32::from(has_modifier && token.kind == TokenKind::Builtin),
        })
    });
    SemanticTokens { result_id: None, data: encoded.collect() }
}
