//! What JavaScript sees. The linker drops whatever cannot be reached from here.

use alkort_table::{Refusal, RefusalCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::device::Device;
use crate::extras::ExtraCall;
use crate::host_inputs::HostInputs;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report(share: number): void }")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, share: f64);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Device);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Returns `{"Ok": ANSWER}` or `{"Err": REFUSAL}`. `deal_key` has 32 bytes.
    pub fn call(
        &mut self,
        call: &str,
        now: f64,
        deal_key: &[u8],
        bot_seed: u64,
        progress: &Progress,
    ) -> String {
        let inputs = HostInputs {
            now: now as i64,
            deal_key: deal_key.try_into().expect("a key has 32 bytes"),
            bot_seed,
            report_progress: &|share| progress.report(share),
        };
        if cfg!(feature = "extras") {
            in_json(call, |call: ExtraCall| call.answer(&inputs))
        } else {
            in_json(call, |call| self.0.answer(call, &inputs))
        }
    }

    /// False if the bytes are not that network.
    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(&self, name: &str, bytes: &[u8]) -> bool {
        cfg!(not(feature = "extras")) && alkort_bots::networks::load(name, bytes).is_ok()
    }
}

fn in_json<Call: DeserializeOwned, Answer: Serialize>(
    call: &str,
    answer: impl FnOnce(Call) -> Result<Answer, Refusal>,
) -> String {
    let call = serde_json::from_str(call).map_err(|error| RefusalCode::Malformed.because(error));
    serde_json::to_string(&call.and_then(answer)).expect("every key is a string")
}
