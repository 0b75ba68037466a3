//! The functions that every program may call.

/// The tree also has a call for what other courses write as a statement or a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Height,
    Width,
    Length,
    Random,
    Min,
    Max,
    Abs,
    Floor,
    Copy,

    /// `new Random()`. Nothing reads its value.
    Generator,
    /// A random integer below a bound, from 0 or from a first argument.
    Below,
    Coin,
    /// A random item of a list.
    Pick,

    /// A line that is typed, as the number or the boolean that it spells, or else as a text.
    Read,
    ReadText,
    Clear,
    /// Waits for so many milliseconds.
    Wait,

    Power,
    Round,
    Truncate,
    ToText,
    /// The character of a number.
    Character,
    /// Its arguments end to end, as a text.
    Joined,
    /// `condition ? one : other`.
    Choice,

    /// An array of these sizes, whose cells take the type of the first value put in one.
    NewArray,
    /// A matrix of these two sizes, with a third value in each cell.
    Filled,
    /// The array, with these first indexes.
    Renumber,
    /// How many values an array's first (0) or second (1) index takes.
    SizeAlong,
    /// How many items a `Pour chaque` goes through.
    Count,
    /// The item of a given rank.
    Item,
    /// A sum, or a list with one more item.
    Added,

    /// The model's count around a cell of a matrix, on a torus if a fourth argument is not 0.
    ModelCount,
}
