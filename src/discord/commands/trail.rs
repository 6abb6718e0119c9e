//! `/trail`, and its list of levels.

use super::definition::{Command, Parameter};
use crate::discord::button_id::ButtonId;
use crate::discord::gateway::interaction::Value;
use crate::discord::interaction::{Context, Handled};
use crate::discord::message::Form;
use crate::games::TrailLevel;
use crate::text::text;

/// Three chapters, which is as many as one menu holds.
const LEVELS_A_MENU: usize = 3 * TrailLevel::IN_A_CHAPTER;

pub(super) fn command() -> Command {
    let last = TrailLevel::LAST.number().into();
    Command::new("trail", text!("command-trail"), |ctx, options| {
        Box::pin(async move { open(ctx, options.number("level")?).await })
    })
    .with([Parameter::number("level", text!("option-trail-level"), 1, last)])
}

pub(super) async fn choose(ctx: &Context<'_>, values: &[Value]) -> Handled {
    open(ctx, if let [Value::Text(level)] = values { level.parse().ok() } else { None }).await
}

async fn open(ctx: &Context<'_>, level: Option<i64>) -> Handled {
    let level = level.map(TrailLevel::try_from).transpose()?;
    ctx.bot.allowances.starts.require(ctx.member_id())?;
    Ok(ctx.private_board(&*ctx.bot.host.open_trail(ctx.language, ctx.member(), level).await?))
}

pub(super) async fn levels(ctx: &Context<'_>) -> Handled {
    let progress = ctx.bot.host.trail(ctx.member_id()).await?;
    let all: Vec<_> = TrailLevel::all().collect();
    let mut message =
        ctx.markdown(&text!("trail-levels", stars = progress.stars(), most = all.len() * 3));
    for chapter in all.chunks(TrailLevel::IN_A_CHAPTER) {
        let stars: u32 = chapter.iter().map(|level| progress.stars_on(*level)).sum();
        let (most, chapter) = (chapter.len() * 3, chapter[0].chapter());
        message = message.with_line(&text!("trail-chapter-stars", chapter, stars, most));
    }
    let option = |level: &TrailLevel| {
        let stars = "⭐".repeat(progress.stars_on(*level) as usize);
        let (chapter, level) = (level.chapter(), level.number());
        let label = text!("trail-level-choice", level, chapter, stars).words(ctx.language);
        (label.trim_end().into(), level.to_string())
    };
    let open: Vec<_> =
        TrailLevel::all().filter(|level| progress.in_the_way_of(*level).is_none()).collect();
    for (menu, levels) in open.chunks(LEVELS_A_MENU).enumerate() {
        let [first, last] = [0, levels.len() - 1].map(|index| levels[index].number());
        let placeholder = text!("trail-choose", first, last);
        let options = Form::Options(levels.iter().map(option).collect(), None);
        message = message.with_row([ButtonId::Trail(menu).widget(placeholder, options)]);
    }
    ctx.show(message)
}
