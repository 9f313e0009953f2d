//! Which of `expert`'s weights files a game needs, and having them in memory.
//!
//! The `embedded-networks` feature puts all four into the program. A host that builds without it
//! fetches `NAME.bin` from this crate's `src/expert/weights` when it is first needed, and calls [`load`].

use std::sync::OnceLock;

use alkort_rules::Game;

use super::model::Model;
use crate::BotError;

/// The games with weights of their own, which are named after them.
pub const TRAINED: [Game; 4] = [Game::Alkort, Game::AlkortTraditional, Game::AlkortTwo, Game::Treikort];

#[cfg(feature = "embedded-networks")]
static EMBEDDED: Option<[&[u8]; 4]> = Some([
    include_bytes!("weights/alkort.bin"),
    include_bytes!("weights/alkort-traditional.bin"),
    include_bytes!("weights/alkort-two.bin"),
    include_bytes!("weights/treikort.bin"),
]);
#[cfg(not(feature = "embedded-networks"))]
static EMBEDDED: Option<[&[u8]; 4]> = None;

static MODELS: [OnceLock<Model>; 4] = [const { OnceLock::new() }; 4];

/// Why [`load`] refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("there is no network called {name:?}")]
    UnknownName { name: String },
    #[error("these {length} bytes are not the {name} network of this version")]
    WrongSize { name: &'static str, length: usize },
}

/// The name of the network that `expert`, hints and review need in `game`.
pub fn name_for(game: Game) -> &'static str {
    TRAINED[index_for(game)].name()
}

/// Whether `expert` can play `game` now.
pub fn is_loaded(game: Game) -> bool {
    EMBEDDED.is_some() || MODELS[index_for(game)].get().is_some()
}

/// The contents of `NAME.bin`, in a program that embeds the networks.
pub fn embedded_file(name: &str) -> Option<&'static [u8]> {
    Some(EMBEDDED?[TRAINED.iter().position(|game| game.name() == name)?])
}

/// Supplies the contents of `NAME.bin`. A network that is already there is kept.
pub fn load(name: &str, bytes: &[u8]) -> Result<(), LoadError> {
    let game = TRAINED.into_iter().find(|game| game.name() == name);
    let game = game.ok_or_else(|| LoadError::UnknownName { name: name.to_owned() })?;
    let model =
        Model::from_bytes(bytes).ok_or(LoadError::WrongSize { name: game.name(), length: bytes.len() })?;
    if !is_loaded(game) {
        MODELS[index_for(game)].get_or_init(|| model);
    }
    Ok(())
}

pub(super) fn model_for(game: Game) -> Result<&'static Model, BotError> {
    let index = index_for(game);
    match EMBEDDED {
        Some(files) => {
            Ok(MODELS[index].get_or_init(|| Model::from_bytes(files[index]).expect("the weights fit")))
        }
        None => MODELS[index].get().ok_or(BotError::NetworkMissing { name: name_for(game) }),
    }
}

fn index_for(game: Game) -> usize {
    match game {
        Game::Alkort => 0,
        Game::AlkortTraditional => 1,
        Game::AlkortTwo => 2,
        // The two are alike in card play.
        Game::Treikort | Game::TreikortTraditional => 3,
    }
}
