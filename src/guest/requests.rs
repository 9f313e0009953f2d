//! The HTTP requests of one seat at one table.

use std::time::Duration;

use alkort_rules::{Move, Seat, View};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use ureq::http::Response;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body};

use super::invitation::Invitation;
use crate::words::printable;

/// Longer than the server waits for its database.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(15);
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The server has said no, and would say so again.
    #[error("{message}")]
    Refused { status: u16, code: String, message: String },
    /// The same request may succeed later.
    #[error("{0}")]
    Unavailable(String),
}

#[derive(Deserialize)]
pub struct TableView {
    pub version: u64,
    /// `None` until every seat is filled.
    pub view: Option<View>,
}

pub struct Requests {
    agent: Agent,
    pub invitation: Invitation,
    /// Made up here, which makes joining safe to repeat.
    pub token: String,
}

impl Requests {
    pub fn new(invitation: Invitation) -> Result<Requests, getrandom::Error> {
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            // The live stream can follow neither a proxy setting nor a redirect, so requests do not either.
            .proxy(None)
            .max_redirects(0)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(ANSWER_TIMEOUT));
        if invitation.server.scheme() == "https" {
            config = config.tls_config(system_tls());
        }
        let token = format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?);
        Ok(Requests { agent: config.build().into(), invitation, token })
    }

    pub fn join(&self, name: &str, seat: Option<Seat>) -> Result<Seat, Failure> {
        #[derive(Deserialize)]
        struct Joined {
            seat: Seat,
        }
        let body = json!({ "name": name, "seat": seat, "token": self.token, "bot": true });
        read(self.agent.post(self.invitation.api("/join").as_str()).content_type(JSON).send(body.to_string()))
            .map(|joined: Joined| joined.seat)
    }

    pub fn look(&self) -> Result<TableView, Failure> {
        read(self.agent.get(self.invitation.api("").as_str()).header("Authorization", self.bearer()).call())
    }

    pub fn play(&self, version: u64, choice: Move) -> Result<(), Failure> {
        self.post("/moves", json!({ "version": version, "move": choice }))
    }

    /// Takes the seat back from a stand-in.
    pub fn reclaim(&self) -> Result<(), Failure> {
        self.post("/reclaim", json!({}))
    }

    pub fn leave(&self) -> Result<(), Failure> {
        self.post("/leave", json!({}))
    }

    fn post(&self, route: &str, body: Value) -> Result<(), Failure> {
        let request = self.agent.post(self.invitation.api(route).as_str()).content_type(JSON);
        read(request.header("Authorization", self.bearer()).send(body.to_string())).map(|_: IgnoredAny| ())
    }

    fn bearer(&self) -> String {
        format!("Bearer {}", self.token)
    }
}

const JSON: &str = "application/json";

/// Trusts the certificates that the system does, as the live stream also does.
fn system_tls() -> TlsConfig {
    // It fails only if this has been done already.
    #[allow(deprecated, reason = "the other provider needs a second cryptography library in the binary")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let found = rustls_native_certs::load_native_certs().certs;
    let roots: Vec<_> = found.iter().map(|root| Certificate::from_der(root).to_owned()).collect();
    TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots)).build()
}

fn read<T: DeserializeOwned>(sent: Result<Response<Body>, ureq::Error>) -> Result<T, Failure> {
    let unavailable = |error: ureq::Error| match error {
        ureq::Error::Io(cause) => Failure::Unavailable(printable(cause)),
        other => Failure::Unavailable(printable(other)),
    };
    let mut response = sent.map_err(unavailable)?;
    let (status, body) = (response.status(), response.body_mut().read_to_vec().map_err(unavailable)?);
    if let (true, Ok(answer)) = (status.is_success(), serde_json::from_slice(&body)) {
        return Ok(answer);
    }
    let error = &serde_json::from_slice::<Value>(&body).unwrap_or_default()["error"];
    let (Some(code), Some(message)) = (error["code"].as_str(), error["message"].as_str()) else {
        // A proxy answers so while the server behind it restarts.
        let location = response.headers().get("location").and_then(|place| place.to_str().ok());
        return Err(Failure::Unavailable(match location {
            Some(place) => format!("that address redirects to {}", printable(place)),
            None => format!("the answer ({status}) is not that of an Alkort server"),
        }));
    };
    if status.is_server_error() || status == 429 {
        return Err(Failure::Unavailable(printable(message)));
    }
    Err(Failure::Refused { status: status.as_u16(), code: code.to_owned(), message: printable(message) })
}
