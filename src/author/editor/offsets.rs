//! Between offsets in a text as it was given and in the same text decoded.

pub struct Offsets {
    /// The bytes of its byte order mark.
    mark: usize,
    /// The `\r` of each `\r\n`, which decoding drops: where it is as given, and where it would be decoded.
    dropped: Vec<(usize, usize)>,
}

impl Offsets {
    pub fn of(given: &str) -> Self {
        let mark = given.len() - given.trim_start_matches('\u{feff}').len();
        let line_ends = given.match_indices("\r\n").enumerate();
        Self { mark, dropped: line_ends.map(|(earlier, (at, _))| (at, at - mark - earlier)).collect() }
    }

    pub fn decoded(&self, given: usize) -> usize {
        given.saturating_sub(self.mark + self.dropped.partition_point(|&(at, _)| at < given))
    }

    pub fn given(&self, decoded: usize) -> usize {
        decoded + self.mark + self.dropped.partition_point(|&(_, at)| at < decoded)
    }
}
