/// What shows that no match could have given a view. Only an outside program can send such a view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contradiction {
    CardNotInPack,
    SeatNotInGame,
    TooManyEvents,
    /// An event that this game does not have, or not at that point.
    MisplacedEvent,
    WrongNumberOfCards,
    /// No division of the pack agrees with all that was shown, paid and played.
    NoDealFits,
    /// A card was played out of turn or against the rules, or a trick or draw went to the wrong seat.
    IllegalPlay,
    /// The view's turn, hand or legal moves are not those that its events lead to.
    WrongChoice,
}
