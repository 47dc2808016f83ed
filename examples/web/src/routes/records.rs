//! Downloading a game as a record, and opening one.

use axum::extract::Request;
use axum::response::IntoResponse;
use gomoku_core::{Color, Format, Level, ReadOptions, Record, Rule};
use serde::Deserialize;

use super::extract::{self, Query, Seat};
use super::view::Answer;
use super::{State, games};
use crate::config::MAX_RECORD_BYTES;
use crate::error::{Error, Result};
use crate::store::PlayerId;
use crate::table::{Opponent, Table};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Download {
    format: String,
}

pub async fn download(seat: Seat, Query(query): Query<Download>) -> Result<impl IntoResponse> {
    let format: Format = query.format.parse().map_err(Error::invalid)?;
    let table = seat.table().await?;
    let mut record = Record::new(table.game.clone());
    let losses: Vec<_> = record.losses(format).iter().map(ToString::to_string).collect();
    if table.opponent == Opponent::Computer && !table.opened {
        let player = seat.player;
        let person =
            seat.app.store.transaction(seat.app.now(), move |db| db.player(player)).await?;
        let computer = format!("Computer, level {}", table.level.get());
        let name = |color| if table.is_person(color) { &person.name } else { &computer };
        record.set_black_name(name(Color::Black));
        record.set_white_name(name(Color::White));
    }
    let headers = [
        ("content-disposition", format!("attachment; filename=\"gomoku-{}.{format}\"", table.id)),
        ("gomoku-losses", losses.join(", ")),
    ];
    Ok((headers, record.write(format).map_err(Error::invalid)?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Open {
    #[serde(default)]
    mode: Opponent,
    level: Option<u8>,
    rule: Option<Rule>,
    size: Option<u8>,
}

/// Starts a game from the record's last position. The person takes the side to move.
pub async fn open(
    app: State,
    player: PlayerId,
    Query(query): Query<Open>,
    request: Request,
) -> Result<Answer> {
    let level = query.level.map_or(Ok(Level::DEFAULT), Level::new).map_err(Error::invalid)?;
    let options = ReadOptions::new();
    let options = query.rule.map_or(options, |rule| options.with_rule(rule));
    let options = query.size.map_or(options, |size| options.with_size(size));
    let bytes = extract::read(request, "application/octet-stream", MAX_RECORD_BYTES).await?;
    let reading = tokio::task::spawn_blocking(move || Record::read(&bytes, &options));
    let record = reading.await.map_err(anyhow::Error::new)?;
    let game = record
        .map_err(|cause| Error::invalid(format!("the record cannot be opened: {cause}")))?
        .into_game();
    let color = game.to_move();
    games::sit_down(&app, player, Table::new(game, query.mode, color, level)?).await
}
