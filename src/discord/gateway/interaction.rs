//! An interaction as the bot needs it, read from serenity's. Knows no command or button.

use serenity::all::{
    self as model, ActionRow, ActionRowComponent, AuthorizingIntegrationOwner as Owner, ButtonKind,
    ChannelType, CommandDataOption, CommandDataOptionValue, CommandDataResolved,
    ComponentInteractionData, ComponentInteractionDataKind, InteractionContext,
    MessageInteractionMetadata, PartialChannel, UserId,
};
use tokio::time::Instant;

use crate::discord::message::EPHEMERAL;
use crate::discord::rest::{InteractionToken, MessageId};
use crate::session::{ChannelId, MemberId, ServerId};

pub(crate) struct Interaction {
    pub(crate) token: InteractionToken,
    pub(crate) arrived: Instant,
    pub(crate) caller: Caller,
    pub(crate) input: Input,
}

/// Who interacts, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caller {
    pub(crate) user: User,
    pub(crate) channel: ChannelId,
    pub(crate) server: Option<ServerId>,
    pub(crate) room: Room,
    /// Empty if Discord did not say.
    pub(crate) locale: String,
    /// The member's permissions, or 0 outside servers.
    pub(crate) permissions: u64,
    /// serenity drops the bits that it does not know, so these never tell of Pin Messages.
    pub(crate) bot_permissions: Option<u64>,
    /// False where the app is here only because a user has added it to their own account.
    pub(crate) installed_here: bool,
    /// False for somebody who only taps the buttons of an app that a friend has added.
    pub(crate) has_commands: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct User {
    pub(crate) id: MemberId,
    /// Those of the nickname, the global name and the username that there are, in that order.
    pub(crate) names: Vec<String>,
    pub(crate) is_bot: bool,
    pub(crate) is_us: bool,
    /// A member's permissions in this channel.
    pub(crate) permissions: Option<u64>,
    /// True of the caller, and of anybody whom Discord gives as a member of this server.
    pub(crate) is_member: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    BotDm,
    /// A DM of two people.
    FriendDm,
    /// A group DM, or a DM of which Discord does not say.
    OtherDm,
    Text,
    Announcement,
    /// The chat of a voice or stage channel.
    Voice,
    Thread {
        parent: Option<ChannelId>,
    },
    Unknown,
}

/// What was typed may be a secret pick, so outside tests there is no `Debug`.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub(crate) enum Input {
    /// A user command's target is the option `target`.
    Command {
        name: String,
        options: Vec<(String, Value)>,
    },
    Autocomplete {
        option: String,
        typed: String,
    },
    /// A button, a select menu, or a modal. A modal's text inputs must be
    /// in action rows: serenity loses what is in a label.
    Component {
        /// `None` for a modal that a command opened.
        message: Option<Clicked>,
        id: String,
        values: Vec<Value>,
    },
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub(crate) enum Value {
    Text(String),
    Integer(i64),
    Switch(bool),
    User(User),
    Channel(ChannelId),
    Other,
}

/// The message whose component was used, as that user saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clicked {
    pub(crate) id: MessageId,
    pub(crate) private: bool,
    pub(crate) content: String,
    /// Of its buttons and select menus, in order.
    pub(crate) button_ids: Vec<String>,
}

/// The path of a field that is needed and cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Missing(pub(super) &'static str);

/// serenity's kinds of interaction share the fields that this reads, but no trait for them.
macro_rules! caller {
    ($parsed:ident, $us:ident, $context:expr, $owners:expr) => {{
        let server = $parsed.guild_id.map(|id| ServerId(id.get()));
        let member = $parsed.member.as_ref().map(std::borrow::Borrow::borrow);
        let user = $us.caller(&$parsed.user, member, server)?;
        let installed_here = is_installed_here($context, $owners);
        let is_bot_dm = installed_here || $context == Some(InteractionContext::BotDm);
        let is_theirs = |owner: &Owner| matches!(owner, Owner::UserInstall(id) if *id == $parsed.user.id);
        Caller {
            has_commands: installed_here || $owners.iter().any(is_theirs),
            permissions: user.permissions.unwrap_or(0),
            user,
            channel: ChannelId($parsed.channel_id.get()),
            server,
            room: room($parsed.channel.as_ref(), server, is_bot_dm),
            locale: $parsed.locale.clone(),
            bot_permissions: $parsed.app_permissions.map(|set| set.bits()),
            installed_here,
        }
    }};
}

impl Interaction {
    /// `None` for a kind that the bot never asks for. `bot` is our own user id, once known.
    pub(super) fn read(
        parsed: &model::Interaction,
        bot: Option<u64>,
    ) -> Result<Option<Self>, Missing> {
        let us = Us { application: parsed.application_id().get(), bot };
        let caller = match parsed {
            model::Interaction::Command(command) | model::Interaction::Autocomplete(command) => {
                caller!(command, us, command.context, &command.authorizing_integration_owners.0)
            }
            model::Interaction::Component(click) => {
                caller!(click, us, click.context, &click.authorizing_integration_owners.0)
            }
            // serenity keeps neither for a modal. Its message tells how the app was installed.
            model::Interaction::Modal(modal) => {
                let owners = modal.message.as_deref().and_then(owners).unwrap_or_default();
                caller!(modal, us, None, owners)
            }
            _ => return Ok(None),
        };
        let input = input(parsed, us)?;
        Ok(Some(Self { token: token(parsed), arrived: Instant::now(), caller, input }))
    }
}

pub(super) fn token(parsed: &model::Interaction) -> InteractionToken {
    InteractionToken {
        application: parsed.application_id().get(),
        interaction: parsed.id().get(),
        token: parsed.token().to_owned(),
    }
}

fn owners(message: &model::Message) -> Option<&[Owner]> {
    let owners = match message.interaction_metadata.as_deref()? {
        MessageInteractionMetadata::Command(cause) => &cause.authorizing_integration_owners,
        MessageInteractionMetadata::Component(cause) => &cause.authorizing_integration_owners,
        MessageInteractionMetadata::ModalSubmit(cause) => &cause.authorizing_integration_owners,
        _ => return None,
    };
    Some(&owners.0)
}

fn is_installed_here(context: Option<InteractionContext>, owners: &[Owner]) -> bool {
    let is_server = |owner: &Owner| matches!(owner, Owner::GuildInstall(_));
    let is_server_install = owners.is_empty() || owners.iter().any(is_server);
    is_server_install && context != Some(InteractionContext::PrivateChannel)
}

fn room(channel: Option<&PartialChannel>, server: Option<ServerId>, is_bot_dm: bool) -> Room {
    use ChannelType::{GroupDm, NewsThread, PrivateThread, PublicThread};
    let parent = channel.and_then(|channel| channel.parent_id).map(|id| ChannelId(id.get()));
    match channel.map(|channel| channel.kind) {
        Some(GroupDm) => Room::OtherDm,
        _ if server.is_none() && is_bot_dm => Room::BotDm,
        Some(ChannelType::Private) => Room::FriendDm,
        _ if server.is_none() => Room::OtherDm,
        Some(ChannelType::Text) => Room::Text,
        Some(ChannelType::News) => Room::Announcement,
        Some(ChannelType::Voice | ChannelType::Stage) => Room::Voice,
        Some(NewsThread | PublicThread | PrivateThread) => Room::Thread { parent },
        _ => Room::Unknown,
    }
}

fn input(parsed: &model::Interaction, us: Us) -> Result<Input, Missing> {
    Ok(match parsed {
        model::Interaction::Command(model::CommandInteraction { data, .. }) => {
            let mut options = options(&data.options, &data.resolved, us);
            let target = data.target_id.map(|id| us.resolve(id.to_user_id(), &data.resolved));
            options.extend(target.map(|user| ("target".to_owned(), user)));
            Input::Command { name: data.name.clone(), options }
        }
        model::Interaction::Autocomplete(command) => {
            let (option, typed) = command
                .data
                .autocomplete()
                .map(|focused| (focused.name, focused.value))
                .unwrap_or_default();
            Input::Autocomplete { option: option.to_owned(), typed: typed.to_owned() }
        }
        model::Interaction::Component(click) => Input::Component {
            message: Some(clicked(&click.message)),
            id: click.data.custom_id.clone(),
            values: choices(&click.data, us),
        },
        model::Interaction::Modal(modal) => Input::Component {
            message: modal.message.as_deref().map(clicked),
            id: modal.data.custom_id.clone(),
            values: components(&modal.data.components).filter_map(typed_text).collect(),
        },
        _ => return Err(Missing("type")),
    })
}

fn options(
    given: &[CommandDataOption],
    resolved: &CommandDataResolved,
    us: Us,
) -> Vec<(String, Value)> {
    let value = |option: &CommandDataOption| match &option.value {
        CommandDataOptionValue::String(text) => Value::Text(text.clone()),
        CommandDataOptionValue::Integer(number) => Value::Integer(*number),
        CommandDataOptionValue::Boolean(is_on) => Value::Switch(*is_on),
        CommandDataOptionValue::User(id) => us.resolve(*id, resolved),
        _ => Value::Other,
    };
    given.iter().map(|option| (option.name.clone(), value(option))).collect()
}

/// What was chosen in a select menu.
fn choices(data: &ComponentInteractionData, us: Us) -> Vec<Value> {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.iter().cloned().map(Value::Text).collect()
        }
        ComponentInteractionDataKind::UserSelect { values } => {
            values.iter().map(|id| us.resolve(*id, &data.resolved)).collect()
        }
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.iter().map(|id| Value::Channel(ChannelId(id.get()))).collect()
        }
        _ => Vec::new(),
    }
}

fn clicked(message: &model::Message) -> Clicked {
    let button_ids = components(&message.components).filter_map(|component| match component {
        ActionRowComponent::Button(model::Button {
            data: ButtonKind::NonLink { custom_id, .. },
            ..
        }) => Some(custom_id.clone()),
        ActionRowComponent::SelectMenu(menu) => menu.custom_id.clone(),
        _ => None,
    });
    Clicked {
        id: MessageId(message.id.get()),
        private: message.flags.is_some_and(|flags| flags.bits() & u64::from(EPHEMERAL) != 0),
        content: message.content.clone(),
        button_ids: button_ids.collect(),
    }
}

fn components(rows: &[ActionRow]) -> impl Iterator<Item = &ActionRowComponent> {
    rows.iter().flat_map(|row| &row.components)
}

fn typed_text(component: &ActionRowComponent) -> Option<Value> {
    let ActionRowComponent::InputText(input) = component else { return None };
    input.value.clone().map(Value::Text)
}

/// The ids by which a user can name the bot.
#[derive(Clone, Copy)]
struct Us {
    application: u64,
    bot: Option<u64>,
}

impl Us {
    fn caller(
        self,
        account: &model::User,
        member: Option<&model::Member>,
        server: Option<ServerId>,
    ) -> Result<User, Missing> {
        if server.is_none() && member.is_some() {
            return Err(Missing("guild_id"));
        }
        // What serenity makes up when Discord names nobody.
        if account.name.is_empty() && account.id == UserId::default() {
            return Err(Missing("user.id"));
        }
        let nick = member.and_then(|member| member.nick.as_ref());
        let permissions = member.and_then(|member| member.permissions).map(|set| set.bits());
        Ok(User { permissions, is_member: true, ..self.user(account.id, Some(account), nick) })
    }

    /// A user whom an option or a select menu names.
    fn resolve(self, id: UserId, resolved: &CommandDataResolved) -> Value {
        let member = resolved.members.get(&id);
        let nick = member.and_then(|member| member.nick.as_ref());
        let permissions = member.and_then(|member| member.permissions).map(|set| set.bits());
        let user = self.user(id, resolved.users.get(&id), nick);
        Value::User(User { permissions, is_member: member.is_some(), ..user })
    }

    /// A user with no membership, which is the caller's to fill in.
    fn user(self, id: UserId, account: Option<&model::User>, nick: Option<&String>) -> User {
        let global_name = account.and_then(|account| account.global_name.as_ref());
        let names = [nick, global_name, account.map(|account| &account.name)];
        User {
            id: MemberId(id.get()),
            names: names.into_iter().flatten().filter(|name| !name.is_empty()).cloned().collect(),
            is_bot: account.is_some_and(|account| account.bot),
            is_us: id == self.application || Some(id.get()) == self.bot,
            permissions: None,
            is_member: false,
        }
    }
}
