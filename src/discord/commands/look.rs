//! `/look`: how a member's own boards are drawn.

use super::definition::{Definition, Parameter};
use super::options::Options;
use crate::discord::context::{Handled, Invocation};
use crate::discord::publish::Subject;
use crate::game::{Choice, Look};
use crate::text::text;

pub(super) fn definitions() -> Vec<Definition> {
    let looks = Look::ALL.iter().map(|(_, word)| (*word, text!("choice-look", look = *word)));
    let style = Parameter::choice(Look::WHAT, text!("option-look"), looks).required();
    vec![Definition::new("look", text!("command-look"), [style])]
}

pub(super) async fn choose(it: &Invocation<'_>, options: &Options) -> Handled {
    let (host, member, look) =
        (&it.bot.host, it.member_id(), options.choice::<Look>()?.unwrap_or_default());
    host.set_look(member, look).await?;
    for session in host.store().sessions_naming(member).await? {
        if session.lone_player() == Some(member) {
            it.bot.publisher.redraw(session.venue().place(), Subject::Game(session.id()));
        }
    }
    it.show(it.plain(&text!("look-chosen", look = look.word())))
}
