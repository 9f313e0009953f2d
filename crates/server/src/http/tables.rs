//! Making, setting and ending tables.

use std::collections::BTreeMap;

use alkort_rules::{Game, Match, Record, Rules, Seat};
use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::AppState;
use super::extract::{AtTable, Body, Client, TableId, parse, parse_level};
use super::seats::{arrange, new_player};
use crate::error::{ApiError, ErrorCode, Result};
use crate::limits;
use crate::live::Room;
use crate::secret::{self, Key};
use crate::table::{Change, Occupant, Opening, Player};

#[derive(Deserialize, ToSchema)]
pub struct NewTable {
    /// May be left out when there is a `record`.
    #[schema(value_type = Option<Game>)]
    game: Option<String>,
    /// House rules; the rest keep their defaults.
    rules: Option<BTreeMap<String, Value>>,
    /// The host's name, which may be empty.
    name: String,
    /// For every seat, `human` or a bot's level. The host takes the first human seat.
    seats: BTreeMap<String, String>,
    /// Whether players may ask for hints. By default they may when there is one human.
    hints: Option<bool>,
    /// A record, as TOML, to go on from. The table is then for practice, and has one human.
    record: Option<String>,
    from: Option<Place>,
}

/// A place in the record.
#[derive(Deserialize, ToSchema)]
pub struct Place {
    /// From 1.
    hand: usize,
    /// How many of that hand's moves have been made.
    moves: usize,
}

impl NewTable {
    fn opening(&self, host: Player) -> Result<(Seat, Opening)> {
        let practice = self.practice()?;
        let rules = match (&practice, &self.game) {
            (Some(played), _) => played.rules(),
            (None, Some(game)) => self.house_rules(Rules::new(parse(game)?))?,
            (None, None) => return Err(ErrorCode::Malformed.because("the table needs a game or a record")),
        };
        let game = self.game.as_deref().map(parse::<Game>).transpose()?;
        if game.is_some_and(|game| game != rules.game()) || self.house_rules(rules)? != rules {
            return Err(ErrorCode::Malformed.because("the game or the rules differ from the record's"));
        }
        let mut seats = self.seats(rules.game())?;
        let humans: Vec<Seat> = seats
            .iter()
            .filter(|(_, occupant)| matches!(occupant, Occupant::Open))
            .map(|(&seat, _)| seat)
            .collect();
        let &seat =
            humans.first().ok_or_else(|| ErrorCode::BadSeats.because("at least one seat must be human"))?;
        if practice.is_some() && humans.len() > 1 {
            return Err(ErrorCode::BadSeats.because("a table that starts from a record has one human seat"));
        }
        let key = host.key.clone();
        seats.insert(seat, Occupant::human(host));
        let record = practice.map(|played| Record::new(played).to_string());
        Ok((
            seat,
            Opening { rules, seats, host: Some(key), hints: self.hints.unwrap_or(humans.len() == 1), record },
        ))
    }

    fn house_rules(&self, rules: Rules) -> Result<Rules> {
        self.rules.iter().flatten().try_fold(rules, |rules, (key, value)| {
            rules
                .with(key, &value.as_str().map_or_else(|| value.to_string(), str::to_owned))
                .map_err(ApiError::of_rules)
        })
    }

    fn seats(&self, game: Game) -> Result<BTreeMap<Seat, Occupant>> {
        let mut seats = BTreeMap::new();
        for (seat, occupant) in &self.seats {
            let is_human = occupant.eq_ignore_ascii_case("human");
            seats.insert(
                parse(seat)?,
                if is_human { Occupant::Open } else { Occupant::Bot { level: parse_level(occupant)? } },
            );
        }
        if seats.len() == self.seats.len() && seats.keys().eq(game.seats()) {
            return Ok(seats);
        }
        let letters: Vec<String> = game.seats().iter().map(Seat::to_string).collect();
        Err(ErrorCode::BadSeats
            .because(format!("the seats of {game} are {}: name each once", letters.join(", "))))
    }

    fn practice(&self) -> Result<Option<Match>> {
        let played =
            self.record.as_deref().map(str::parse::<Record>).transpose()?.map(|record| record.played);
        let mut played = match self.from {
            None => played,
            Some(Place { hand, moves }) => {
                let rewound =
                    played.zip(hand.checked_sub(1)).and_then(|(played, index)| played.rewound(index, moves));
                let message = format!("the record has no hand {hand} with {moves} moves");
                Some(rewound.ok_or_else(|| ErrorCode::UnknownPosition.because(message))?)
            }
        };
        played.iter_mut().for_each(|played| secret::shuffler().complete_stock(played));
        Ok(played)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Created {
    id: String,
    seat: Seat,
    /// The secret that proves the seat. The server cannot show it again.
    token: String,
}

/// Create a table, and sit down as its host
#[utoipa::path(post, path = "/api/tables", request_body = NewTable, responses((status = 201, body = Created)))]
pub async fn create(
    app: AppState,
    Client(address): Client,
    Body(new): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>)> {
    app.rates.tables.spend(&address)?;
    let (host, token) = new_player(&new.name)?;
    let key = host.key.clone();
    let (seat, opening) = new.opening(host)?;
    let id = app.hall.create(opening).await?;
    drop(app.hall.table(&id).await?.look(Some(&key)).await?);
    Ok((StatusCode::CREATED, Json(Created { id, seat, token })))
}

/// Who sits where, and the table's settings
#[utoipa::path(get, path = "/api/tables/{id}/room", params(TableId), security((), ("token" = [])), responses((status = 200, body = Room)))]
pub async fn room(AtTable(hosted): AtTable, key: Option<Key>) -> Result<Json<Room>> {
    Ok(Json(hosted.look(key.as_ref()).await?.seen_by(key.as_ref()).room()))
}

#[derive(Deserialize, ToSchema)]
pub struct Settings {
    hints: bool,
}

/// As host, allow or forbid hints
#[utoipa::path(post, path = "/api/tables/{id}/settings", params(TableId), security(("token" = [])), request_body = Settings, responses((status = 200, body = Room)))]
pub async fn settings(
    AtTable(hosted): AtTable,
    key: Key,
    Body(Settings { hints }): Body<Settings>,
) -> Result<Json<Room>> {
    arrange(&hosted, key, move |state, key| {
        state.table.require_host(key).map(|_| vec![Change::Settings { hints }])
    })
    .await
}

#[derive(Deserialize, ToSchema)]
pub struct Said {
    text: String,
}

/// Say something to the other players
#[utoipa::path(post, path = "/api/tables/{id}/chat", params(TableId), security(("token" = [])), request_body = Said, responses((status = 200, body = Room)))]
pub async fn chat(
    app: AppState,
    AtTable(hosted): AtTable,
    key: Key,
    Body(said): Body<Said>,
) -> Result<Json<Room>> {
    let text = limits::chat(&said.text)?;
    app.rates.chat.spend(&key)?;
    arrange(&hosted, key, move |state, key| state.table.say(key, &text)).await
}

#[derive(Serialize, ToSchema)]
pub struct Rematch {
    /// The new table, where the same tokens work.
    id: String,
}

/// Play again with the same seats; everyone who asks gets the same table
#[utoipa::path(post, path = "/api/tables/{id}/rematch", params(TableId), security(("token" = [])), responses((status = 200, body = Rematch)))]
pub async fn rematch(
    app: AppState,
    Client(address): Client,
    AtTable(hosted): AtTable,
    key: Key,
) -> Result<Json<Rematch>> {
    let opening = {
        let state = hosted.look(Some(&key)).await?;
        if let Some(id) = state.table.rematch.clone() {
            return Ok(Json(Rematch { id }));
        }
        state.table.rematch_opening(&key)?
    };
    app.rates.tables.spend(&address)?;
    let ours = app.hall.create(opening).await?;
    let link = Change::Rematch { id: ours.clone() };
    let linking = hosted.change(Some(&key), move |state| {
        Ok(Vec::from_iter(state.table.rematch.is_none().then(|| link.clone())))
    });
    let id = linking.await?.table.rematch.clone().unwrap_or_default();
    if id != ours {
        app.hall.store.delete(&ours).await?;
    }
    Ok(Json(Rematch { id }))
}

/// As host, delete the table with its whole log
#[utoipa::path(delete, path = "/api/tables/{id}", params(TableId), security(("token" = [])), responses((status = 204)))]
pub async fn delete(AtTable(hosted): AtTable, key: Key) -> Result<StatusCode> {
    hosted.delete(key).await.map(|()| StatusCode::NO_CONTENT)
}
