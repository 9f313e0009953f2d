//! A request's body that may hold a record, and so may be large.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use tokio::sync::Semaphore;

use super::extract::{parse_json, read_body};
use crate::app::App;
use crate::error::{ApiError, Result, ServerCode};
use crate::limits::{self, Share};
use crate::threads::off_async_threads;

/// What a record counts for at least among the bytes of requests. It bounds how many can wait to be read.
const LEAST_RECORD_BYTES: usize = 64 << 10;

pub struct RecordBody<const MOST_BYTES: usize> {
    bytes: Vec<u8>,
    share: Share,
}

impl<const MOST_BYTES: usize> FromRequest<Arc<App>> for RecordBody<MOST_BYTES> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let (bytes, share) = read_body(request, app, MOST_BYTES).await?;
        Ok(RecordBody { bytes, share })
    }
}

impl<const MOST_BYTES: usize> RecordBody<MOST_BYTES> {
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Parses the JSON and hands it to `work`. Records are read one at a time and off the async threads,
    /// since a long one takes milliseconds.
    pub async fn read<Json: DeserializeOwned, T: Send + 'static>(
        self,
        work: impl FnOnce(Json) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        static READER: Semaphore = Semaphore::const_new(1);
        let RecordBody { bytes, mut share } = self;
        if bytes.len() <= limits::UNCOUNTED_BODY_BYTES && record_length(&bytes)? == 0 {
            return work(parse_json(&bytes)?);
        }
        share.grow_to(LEAST_RECORD_BYTES)?;
        let turn = READER.acquire().await.map_err(ApiError::internal)?;
        off_async_threads(move || {
            let _until_done = (turn, share);
            // Parsed JSON can take thirty times its size, so only the record's text may be large.
            if bytes.len() - record_length(&bytes)? > limits::BODY_BYTES {
                let unit = "bytes in a request's body, besides a record";
                return Err(ServerCode::BodyTooLarge.past_limit(limits::BODY_BYTES, unit));
            }
            let json = parse_json(&bytes)?;
            drop(bytes);
            work(json)
        })
        .await
    }
}

/// How many bytes the text under the key `record` takes. Nothing is copied to find out.
fn record_length(body: &[u8]) -> Result<usize> {
    #[derive(Deserialize)]
    struct WithRecord<'a> {
        #[serde(borrow)]
        record: Option<&'a RawValue>,
    }
    let WithRecord { record } = parse_json(body)?;
    Ok(record.map(RawValue::get).filter(|json| json.starts_with('"')).map_or(0, str::len))
}
