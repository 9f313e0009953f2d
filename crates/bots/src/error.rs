/// Why a bot cannot answer a view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("the view's seat is not on turn, or has no legal move")]
    NotOnTurn,
    #[error("no deal could have led to this view")]
    ImpossibleView,
    #[error("the {name} network is not loaded")]
    NetworkMissing { name: &'static str },
}
