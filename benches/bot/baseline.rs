//! A bare serenity bot: no game, nothing saved, and one fixed update for every click.

use serde_json::Value;
use serenity::all::{
    ClientBuilder, Context, CreateActionRow, CreateAllowedMentions, CreateButton,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, GatewayIntents,
    HttpBuilder, Interaction,
};

/// The argument that makes the benchmark's own binary play this part.
pub const ROLE: &str = "as-baseline";

struct Fixed(CreateInteractionResponse);

#[serenity::async_trait]
impl EventHandler for Fixed {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Interaction::Component(click) = interaction {
            click.create_response(&context.http, self.0.clone()).await.unwrap();
        }
    }
}

/// An update with the text and the buttons of `board`, so that both bots get and send as much.
fn update(board: &Value) -> CreateInteractionResponse {
    fn parts(parent: &Value) -> impl Iterator<Item = &Value> {
        parent["components"].as_array().unwrap().iter()
    }
    let button = |it: &Value| {
        CreateButton::new(it["custom_id"].as_str().unwrap()).label(it["label"].as_str().unwrap())
    };
    let row = |row| CreateActionRow::Buttons(parts(row).map(button).collect());
    let message = CreateInteractionResponseMessage::new()
        .content(board["content"].as_str().unwrap())
        .components(parts(board).map(row).collect())
        .allowed_mentions(CreateAllowedMentions::new());
    CreateInteractionResponse::UpdateMessage(message)
}

#[tokio::main]
pub async fn serve(board: &str) {
    let setting = |name| std::env::var(name).unwrap();
    let http = HttpBuilder::new(setting("DISCORD_TOKEN")).proxy(setting("DISCORD_API_URL"));
    let http = http.ratelimiter_disabled(true).build();
    let gateway = http.get_gateway().await.unwrap().url;
    let handler = Fixed(update(&board.parse().unwrap()));
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
    let mut client = builder.event_handler(handler).await.unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}
