//! The stable name of each kind of mistake. docs/errors.md explains them.

macro_rules! codes {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    Unreadable "unreadable",
    Encoding "encoding",
    Limit "limit",
    Syntax "syntax",
    Misspelt "misspelt-keyword",
    Division "remark-or-division",
    Unclosed "unclosed",
    Unopened "unopened",
    MissingFile "missing-file",
    WrongFile "wrong-file",
    Circle "circle",
    Duplicate "duplicate",
    Missing "missing-declaration",
    Misplaced "misplaced",
    UnknownName "unknown-name",
    UnknownProperty "unknown-property",
    Ambiguous "ambiguous-name",
    WrongType "wrong-type",
    Arguments "arguments",
    NotSettable "not-settable",
    NotConstant "not-constant",
    BadOption "bad-option",
    BadBoard "bad-board",
    BadTrack "bad-track",
    NoSuchHole "no-such-hole",
    Fault "fault",
    FailedExample "failed-example",
    BadExample "bad-example",
    NeverTrue "never-true",
    AlwaysTrue "always-true",
    NoSeeds "no-seeds",
    Unreachable "unreachable",
    Unused "unused",
    NoEnding "no-ending",
    NoStart "no-start",
}
