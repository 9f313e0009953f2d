//! Prints the server's OpenAPI description with the worker's calls added. `npm run types` reads it.

use alkort_device::{Answer, Call, ExtraAnswer, ExtraCall};
use utoipa::OpenApi;

#[derive(OpenApi)]
#[openapi(components(schemas(Call, Answer, ExtraCall, ExtraAnswer)))]
struct Worker;

fn main() -> serde_json::Result<()> {
    let mut whole = alkort_server::openapi();
    let known = &mut whole.components.get_or_insert_default().schemas;
    for (name, schema) in Worker::openapi().components.unwrap_or_default().schemas {
        assert!(
            *known.entry(name.clone()).or_insert(schema.clone()) == schema,
            "two types are called {name}"
        );
    }
    println!("{}", whole.to_pretty_json()?);
    Ok(())
}
