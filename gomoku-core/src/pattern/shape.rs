//! What a stone on an empty point would make, on one line and on all four.
//!
//! The build script shares this file, and derives every table from these definitions.

/// What a stone would make on one line, counting only fives that it would be part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No five can be made here.
    Dead,
    /// One more stone makes a two.
    One,
    /// One more stone makes an open two.
    OpenOne,
    /// One more stone makes a three.
    Two,
    /// As `Two`, in four ways or more.
    WideTwo,
    /// One more stone makes an open three, in one or two ways.
    NarrowOpenTwo,
    /// The same in three ways.
    OpenTwo,
    /// The same in four ways or more.
    WideOpenTwo,
    /// One more stone makes a four.
    Three,
    /// As `Three`, in three ways or more.
    WideThree,
    /// One more stone makes an open four, in one way.
    SplitThree,
    /// The same in two ways or more.
    OpenThree,
    /// One more stone wins, unless the opponent stops it.
    Four,
    /// One more stone wins, and no single stone stops it.
    OpenFour,
    /// For Black in Renju: an overline, or two fours on this line.
    Foul,
    /// A win.
    Five,
}

impl Shape {
    /// Every shape, at the index of its number.
    pub(crate) const ALL: [Shape; 16] = [
        Shape::Dead,
        Shape::One,
        Shape::OpenOne,
        Shape::Two,
        Shape::WideTwo,
        Shape::NarrowOpenTwo,
        Shape::OpenTwo,
        Shape::WideOpenTwo,
        Shape::Three,
        Shape::WideThree,
        Shape::SplitThree,
        Shape::OpenThree,
        Shape::Four,
        Shape::OpenFour,
        Shape::Foul,
        Shape::Five,
    ];

    pub(crate) const fn is_open_three(self) -> bool {
        matches!(self, Shape::SplitThree | Shape::OpenThree)
    }
}

/// What a stone would make on its four lines together: the last of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    Quiet,
    OpenThree,
    DoubleThree,
    Four,
    /// A four, with at least an open two on another line.
    FourPlus,
    FourThree,
    OpenFour,
    DoubleFour,
    Foul,
    Five,
}

impl Class {
    /// Every class, at the index of its number.
    pub(crate) const ALL: [Class; 10] = [
        Class::Quiet,
        Class::OpenThree,
        Class::DoubleThree,
        Class::Four,
        Class::FourPlus,
        Class::FourThree,
        Class::OpenFour,
        Class::DoubleFour,
        Class::Foul,
        Class::Five,
    ];
}
