//! Serves the review on loopback, to the one browser that knows its address.
//!
//! | Address, after the token | |
//! |---|---|
//! | `VIEW/KEY` | the page |
//! | `review.js`, `attachments/NAME` | its script, and a student's PDF, photo or document |
//! | `decide`, `undo` | JSON, by POST |

use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use anyhow::{Result, anyhow};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, HeaderName, HeaderValue, ORIGIN,
    REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use text::tr;
use tokio::net::TcpListener;

use super::decision::Decision;
use super::session::Session;
use super::views::View;
use crate::digest::Digest;
use crate::grade::results::{ATTACHMENTS, is_attachment};

const BODY_BYTES: usize = 1 << 20;
const HTML: &str = "text/html; charset=utf-8";
const PLAIN: &str = "text/plain; charset=utf-8";
const PDF: &str = "application/pdf";
/// The page runs its own script alone, and talks to nobody else.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; \
                      frame-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A browser shows a PDF in a viewer of its own, which a stricter policy would block.
const PDF_POLICY: &str = "frame-ancestors 'self'";

type Response = hyper::Response<Full<Bytes>>;

struct Server {
    session: Mutex<Session>,
    port: u16,
    token: String,
}

#[derive(Deserialize)]
struct Post {
    /// The version of the page that sends it.
    version: String,
    #[serde(default)]
    decision: Decision,
}

/// Serves until the process is stopped. Port 0 takes any that is free.
pub fn serve(session: Session, port: u16) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()?;
    runtime.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| cannot_listen(port, &error))?;
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|error| anyhow!("{error}"))?;
        let server = Arc::new(Server {
            session: Mutex::new(session),
            port: listener.local_addr()?.port(),
            token: Digest::of(secret).hex()[..32].to_owned(),
        });
        cli::note(tr!(
            "Open this address in a browser. Each decision is saved at once, and Ctrl-C stops.",
            "Ouvrez cette adresse dans un navigateur. Chaque décision est enregistrée aussitôt, et Ctrl-C arrête."
        ));
        cli::print(&format!("http://127.0.0.1:{}/{}/\n", server.port, server.token));
        loop {
            let (stream, _) = listener.accept().await?;
            let server = server.clone();
            let service = service_fn(move |request| server.clone().respond(request));
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    })
}

fn cannot_listen(port: u16, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!(
        "Port {port} cannot be used: {error}. Give another with --port, or leave that out.",
        "Le port {port} est inutilisable : {error}. Indiquez-en un autre avec --port, ou omettez cette option."
    ))
}

impl Server {
    async fn respond(self: Arc<Self>, request: Request<Incoming>) -> Result<Response, Infallible> {
        let Some(path) = self.admit(&request) else {
            let advice = tr!(
                "Open the whole address that `cargo classroom review` printed.",
                "Ouvrez l'adresse complète qu'a affichée `cargo classroom review`."
            );
            return Ok(response(StatusCode::FORBIDDEN, PLAIN, advice));
        };
        let is_post = request.method() == Method::POST;
        let Ok(body) = Limited::new(request.into_body(), BODY_BYTES)
            .collect()
            .await
        else {
            let advice = tr!(
                "This is over the limit of 1 MB.",
                "Ceci dépasse la limite de 1 Mo."
            );
            return Ok(response(StatusCode::PAYLOAD_TOO_LARGE, PLAIN, advice));
        };
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = session.language().apply(|| {
            if is_post {
                post(&mut session, &path, &body.to_bytes())
            } else {
                self.get(&mut session, &path)
            }
        });
        Ok(
            outcome
                .unwrap_or_else(|error| response(StatusCode::CONFLICT, PLAIN, error.to_string())),
        )
    }

    /// What follows the token in the address, if the request is from our own page. Another site can
    /// have a browser send one here, but not with our `Host` and our `Origin`.
    fn admit(&self, request: &Request<Incoming>) -> Option<String> {
        let header = |name: HeaderName| {
            request
                .headers()
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        let host = header(HOST)?;
        let is_our_host = ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{}", self.port));
        let is_our_origin = match header(ORIGIN) {
            Some(origin) => origin == format!("http://{host}"),
            None => request.method() == Method::GET,
        };
        let path = request.uri().path().strip_prefix('/')?;
        let (token, rest) = path.split_once('/').unwrap_or((path, ""));
        // Digests are compared, so that the time that it takes tells nothing of the token.
        let has_token = Digest::of(token).hex() == Digest::of(&self.token).hex();
        (is_our_host && is_our_origin && has_token).then(|| rest.to_owned())
    }

    fn get(&self, session: &mut Session, path: &str) -> Result<Response> {
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        if path == "review.js" {
            return Ok(response(
                StatusCode::OK,
                "text/javascript; charset=utf-8",
                include_str!("review.js"),
            ));
        }
        if first == ATTACHMENTS
            && let Some(media) = media_type(rest)
        {
            let file = session.out().join(ATTACHMENTS).join(rest);
            return Ok(response(
                StatusCode::OK,
                media,
                fs::read(&file).map_err(cli::about(&file))?,
            ));
        }
        let is_named = |view: &View| view.key() == first || first.is_empty();
        Ok(match View::ALL.into_iter().find(is_named) {
            Some(view) => response(
                StatusCode::OK,
                HTML,
                session.page(&format!("/{}", self.token), view, rest)?,
            ),
            None => response(StatusCode::NOT_FOUND, PLAIN, ""),
        })
    }
}

fn post(session: &mut Session, path: &str, body: &[u8]) -> Result<Response> {
    let Post { version, decision } = serde_json::from_slice(body)?;
    let item = match path {
        "decide" => session
            .decide(&version, &decision)
            .map(|()| decision.item)?,
        "undo" => session.undo(&version)?,
        _ => return Ok(response(StatusCode::NOT_FOUND, PLAIN, "")),
    };
    Ok(response(StatusCode::OK, PLAIN, item))
}

/// The type of an attachment. None of these can hold a script that the page would run.
fn media_type(name: &str) -> Option<&'static str> {
    match name.split_once('.')?.1 {
        _ if !is_attachment(name) => None,
        "pdf" => Some(PDF),
        "png" => Some("image/png"),
        "jpg" => Some("image/jpeg"),
        "gif" => Some("image/gif"),
        "webp" => Some("image/webp"),
        "docx" => Some("application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
        "odt" => Some("application/vnd.oasis.opendocument.text"),
        "txt" => Some(PLAIN),
        _ => None,
    }
}

fn response(status: StatusCode, media: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = [
        (CONTENT_TYPE, media),
        (
            CONTENT_SECURITY_POLICY,
            if media == PDF { PDF_POLICY } else { POLICY },
        ),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ];
    let values = headers.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(values);
    response
}
