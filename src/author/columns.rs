//! Setting two boards side by side.

/// Two blocks of lines under their titles, or one above the other if they are too wide for that.
pub fn side_by_side(titles: [&str; 2], blocks: [&str; 2]) -> String {
    let [left, right] =
        [0, 1].map(|side| std::iter::once(titles[side]).chain(blocks[side].lines()).collect::<Vec<_>>());
    let [width, other] =
        [&left, &right].map(|lines| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0));
    if width + other > 86 {
        return [left, right].concat().join("\n");
    }
    let line = |index: usize| {
        format!("{:width$}    {}", left.get(index).unwrap_or(&""), right.get(index).unwrap_or(&""))
            .trim_end()
            .to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect::<Vec<_>>().join("\n")
}
