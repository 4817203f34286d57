//! Semantic tokens, in the protocol's standard types so that every theme has colours for them.

use lsp_types::{
    Position, SemanticToken, SemanticTokenModifier, SemanticTokenType, SemanticTokens, SemanticTokensLegend,
};
use mg::TokenKind;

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

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.map(|(_, name)| name).to_vec(),
        token_modifiers: vec![SemanticTokenModifier::DEFAULT_LIBRARY],
    }
}

pub fn of(lines: &Lines) -> SemanticTokens {
    let mut last = Position::default();
    let encoded = mg::highlight(&lines.text).into_iter().filter_map(|token| {
        let token_type = TYPES.iter().position(|(kind, _)| *kind == token.kind)? as u32;
        let range = lines.range(&token.range);
        let before = std::mem::replace(&mut last, range.start);
        let delta_line = range.start.line - before.line;
        Some(SemanticToken {
            delta_line,
            delta_start: range.start.character - if delta_line == 0 { before.character } else { 0 },
            length: range.end.character - range.start.character,
            token_type,
            token_modifiers_bitset: u32::from(token.kind == TokenKind::Builtin),
        })
    });
    SemanticTokens { result_id: None, data: encoded.collect() }
}
