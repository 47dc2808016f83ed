//! Prints the public items in a file of rustdoc's JSON, one a line.

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let json = std::env::args().nth(1).context("usage: rust-items FILE")?;
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build();
    let api = api.context(
        "the JSON cannot be read: use Rust 1.95, or a public-api crate that suits yours",
    )?;
    print!("{api}");
    Ok(())
}
