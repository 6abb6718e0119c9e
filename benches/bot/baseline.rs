//! A bare serenity bot: no game, nothing saved, and one fixed update for every click.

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

/// As large as a default rabbit board, with as many buttons.
fn update() -> CreateInteractionResponse {
    let button =
        |row, number| CreateButton::new(format!("c:1798171200000001:0:{row}{number}")).label("⬇️");
    let row =
        |(row, count)| CreateActionRow::Buttons((0..count).map(|it| button(row, it)).collect());
    let message = CreateInteractionResponseMessage::new()
        .content(format!(
            "**Baseline**```{}```{}",
            "- - - - - - - - - -\n".repeat(10),
            "x".repeat(130)
        ))
        .components([3, 3, 3, 4].into_iter().enumerate().map(row).collect())
        .allowed_mentions(CreateAllowedMentions::new());
    CreateInteractionResponse::UpdateMessage(message)
}

/// With one thread a current-thread runtime, and otherwise what `#[tokio::main]` gives.
pub fn serve(threads: usize) {
    let mut runtime = match threads {
        1 => tokio::runtime::Builder::new_current_thread(),
        _ => tokio::runtime::Builder::new_multi_thread(),
    };
    runtime.enable_all().build().unwrap().block_on(async {
        let setting = |name| std::env::var(name).unwrap();
        let http = HttpBuilder::new(setting("DISCORD_TOKEN")).proxy(setting("DISCORD_API_URL"));
        let http = http.ratelimiter_disabled(true).build();
        let gateway = http.get_gateway().await.unwrap().url;
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
        let mut client = builder.event_handler(Fixed(update())).await.unwrap();
        *client.ws_url.lock().await = gateway;
        client.start().await.unwrap();
    });
}
