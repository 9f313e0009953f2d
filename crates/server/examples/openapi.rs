//! Prints the OpenAPI description: `cargo run -p alkort-server --example openapi`.

fn main() -> serde_json::Result<()> {
    println!("{}", alkort_server::openapi().to_pretty_json()?);
    Ok(())
}
