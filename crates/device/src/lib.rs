//! The engine in a browser's worker. Internal to the client: anything here may change in any release.
//!
//! The page sends a [`Call`] and gets the [`Answer`] of the same name. `web/src/hosts/device` supplies the
//! time, entropy and storage.

mod answer;
mod call;
mod deal_sets;
mod device;
mod evening;
mod extras;
mod host_inputs;
mod hosted_table;
pub mod kept;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use answer::Answer;
pub use call::Call;
pub use device::Device;
pub use extras::{ExtraAnswer, ExtraCall};
pub use host_inputs::HostInputs;
pub use hosted_table::{HostedTable, ToStore};
