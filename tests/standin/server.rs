//! The HTTP side: carries requests to the routes, with whatever delay or fault is due.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use super::routes::{self, Answer};
use super::{Effect, Request, Shared, TOKEN};

type Response = hyper::Response<Full<Bytes>>;

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    while let Ok((stream, _)) = listener.accept().await {
        let _ = stream.set_nodelay(true);
        let shared = Arc::clone(&shared);
        // A task of its own, so that a request still takes effect after its sender has given up.
        let service = hyper::service::service_fn(move |request| {
            let answering = tokio::spawn(answer(Arc::clone(&shared), request));
            async { Ok::<_, Infallible>(answering.await.ok().flatten().unwrap_or_default()) }
        });
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn answer(shared: Arc<Shared>, request: hyper::Request<Incoming>) -> Option<Response> {
    let (head, body) = request.into_parts();
    let body = body.collect().await.ok()?.to_bytes();
    let header = |name| head.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let mut request = Request {
        method: head.method.to_string(),
        path: head.uri.path().strip_prefix("/api/v10").unwrap_or("/outside-the-api").to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        body: serde_json::from_slice(&body).ok(),
        status: 0,
        at: shared.state.lock().now(),
    };
    let (effect, [before, after]) = {
        let state = &mut *shared.state.lock();
        let labelled = body.is_empty() || header("content-type") == "application/json";
        if !labelled || !header("user-agent").starts_with("DiscordBot (") {
            state.violations.push(format!("wrong headers on {}", request.path));
        }
        (state.faults.strike(&request.method, &request.path), state.faults.delays())
    };
    let is_prompt = !matches!(effect, Some(Effect::Hold(_) | Effect::Hang));
    shared.state.lock().under_way += u32::from(is_prompt);
    match &effect {
        Some(Effect::Hold(gate)) => gate.pass(&shared).await,
        _ => pause(before).await,
    }

    let authorized = header("authorization").strip_prefix("Bot ") == Some(TOKEN);
    let answer = shared.change(|state| {
        let answer = match effect.clone() {
            Some(Effect::Refuse(status, body)) => Answer::new(status, body),
            _ => routes::handle(state, &request, authorized),
        };
        request.status = answer.status;
        state.served += 1;
        if !state.forgetful {
            state.requests.push(request);
        }
        answer
    });
    let answer = match effect {
        Some(Effect::Hang) => std::future::pending().await,
        Some(Effect::LoseAnswer) => Answer::new(502, "Bad Gateway".into()),
        _ => answer,
    };
    pause(after).await;
    let date = {
        let mut state = shared.state.lock();
        state.under_way -= u32::from(is_prompt);
        httpdate::fmt_http_date(std::time::UNIX_EPOCH + state.date())
    };
    let mut response = hyper::Response::builder().status(answer.status).header("date", date);
    for (name, value) in answer.headers {
        response = response.header(name, value);
    }
    let body = match answer.body {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(page) => page,
        json => json.to_string(),
    };
    response.header("content-type", "application/json").body(body.into()).ok()
}

async fn pause(delay: Duration) {
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
}
