//! What JavaScript sees. The linker drops whatever cannot be reached from here.

use alkort_table::Refusal;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::json;
use crate::surroundings::Surroundings;
use crate::table_calls::call_table;
use crate::tables::OpenTables;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report(share: number): void }")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, share: f64);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(OpenTables);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Returns `{"answer": …}` or `{"refusal": …}`. `deal_key` has 32 bytes.
    pub fn call(
        &mut self,
        part: &str,
        call: &str,
        now: f64,
        deal_key: &[u8],
        bot_seed: u64,
        progress: &Progress,
    ) -> String {
        let around = Surroundings {
            now: now as i64,
            deal_key: deal_key.try_into().expect("a key has 32 bytes"),
            bot_seed,
            report_progress: &|share| progress.report(share),
        };
        let outcome: Result<String, Refusal> = if cfg!(feature = "whole") && part == "coach" {
            crate::coach_calls::call_coach(call, &around)
        } else {
            call_table(&mut self.0, call, &around)
        };
        match outcome {
            Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
            Err(refusal) => format!(r#"{{"refusal":{}}}"#, json(&refusal)),
        }
    }

    /// False if the bytes are not that network.
    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(&self, name: &str, bytes: &[u8]) -> bool {
        cfg!(feature = "whole") && alkort_bots::networks::load(name, bytes).is_ok()
    }
}
