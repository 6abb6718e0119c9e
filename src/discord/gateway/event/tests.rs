//! Events as Discord's docs give them, read by way of serenity's parser as the gateway does.

use std::sync::{Arc, mpsc};

use super::*;
use crate::discord::gateway::interaction::{Caller, Clicked, Input, Room, User, Value};
use crate::discord::rest::MessageId;
use crate::host::Clock;
use crate::session::MemberId;

fn parse(name: &str, data: &Json) -> Event {
    serde_json::from_value(json!({ "t": name, "d": data })).unwrap()
}

fn pass_on(shard: &Arc<Shard>, name: &str, data: &Json) -> Option<Incoming> {
    let (sender, received) = mpsc::channel();
    let receive = move |incoming| sender.send(incoming).unwrap();
    Reader::new(Shards::new(Clock::default()), receive).pass_on(&parse(name, data), shard);
    received.try_recv().ok()
}

fn incoming(name: &str, data: &Json) -> Option<Incoming> {
    pass_on(&Shards::new(Clock::default()).reset(1)[0], name, data)
}

fn read(data: &Json) -> (Caller, Input) {
    match incoming("INTERACTION_CREATE", data) {
        Some(Incoming::Interaction(it)) => (it.caller, it.input),
        _ => panic!("unread: {data}"),
    }
}

/// Reads an interaction that serenity parses, and again with a field that it does not.
fn read_both_ways(data: &Json) -> (Caller, Input) {
    let mut refused = data.clone();
    refused["attachment_size_limit"] = Json::Null;
    assert!(matches!(parse("INTERACTION_CREATE", data), Event::InteractionCreate(_)), "{data}");
    assert!(matches!(parse("INTERACTION_CREATE", &refused), Event::Unknown(_)));
    assert_eq!(read(data), read(&refused));
    read(data)
}

fn user(id: &str, name: &str) -> Json {
    json!({ "id": id, "username": name.to_lowercase(), "global_name": name, "public_flags": 0 })
}

fn interaction(kind: u8, data: Json) -> Json {
    let mut interaction = json!({
        "id": "9", "application_id": "100", "type": kind, "token": "t", "version": 1, "data": data,
        "guild_id": "200", "channel_id": "300", "channel": { "id": "300", "type": 0 },
        "member": {
            "user": user("7", "Ann"), "nick": "Annie", "permissions": "8192", "roles": [],
            "deaf": false, "mute": false, "flags": 0,
        },
        "app_permissions": "3072", "locale": "hi", "entitlements": [], "attachment_size_limit": 1,
        "context": 0, "authorizing_integration_owners": { "0": "200" },
    });
    if matches!(kind, 3 | 5) {
        let button = json!({ "type": 2, "style": 1, "label": "A", "custom_id": "a" });
        interaction["message"] = json!({
            "id": "400", "channel_id": "300", "type": 0, "author": user("100", "Recess"),
            "content": "board", "flags": 64, "components": [{ "type": 1, "components": [button] }],
            "timestamp": "2025-01-01T00:00:00+00:00", "tts": false, "pinned": false, "embeds": [],
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        });
    }
    interaction
}

fn resolved() -> Json {
    json!({
        "users": { "8": user("8", "Bob"), "100": { "id": "100", "username": "r", "bot": true } },
        "members": { "8": { "nick": "Bobby", "permissions": "1024", "roles": [] } },
    })
}

fn bob() -> Value {
    let names = ["Bobby", "Bob", "bob"].map(str::to_owned).into();
    let (id, permissions) = (MemberId(8), Some(1024));
    Value::User(User { id, names, is_bot: false, is_us: false, permissions, is_member: true })
}

fn command() -> Json {
    let options = json!([
        { "name": "opponent", "type": 6, "value": "8" }, { "name": "overs", "type": 4, "value": 2 },
        { "name": "level", "type": 3, "value": "12" }, { "name": "in", "type": 7, "value": "301" },
        { "name": "umpire", "type": 6, "value": "100" },
    ]);
    interaction(
        2,
        json!({ "id": "1", "type": 1, "name": "cricket", "options": options, "resolved": resolved() }),
    )
}

fn click() -> Json {
    interaction(3, json!({ "custom_id": "a", "component_type": 2 }))
}

#[test]
fn a_command_is_read_with_its_caller_and_options() {
    let (caller, Input::Command { name, options }) = read_both_ways(&command()) else { panic!() };
    assert_eq!(caller.user.names, ["Annie", "Ann", "ann"]);
    assert_eq!((caller.user.id.0, caller.channel.0, caller.server), (7, 300, Some(ServerId(200))));
    assert_eq!((caller.permissions, caller.bot_permissions), (8192, Some(3072)));
    assert_eq!((&*name, &*caller.locale, caller.installed_here), ("cricket", "hi", true));
    let values: Vec<_> = options.into_iter().map(|(_, value)| value).collect();

    assert_eq!(values[..4], [bob(), Value::Integer(2), Value::Text("12".into()), Value::Other]);
    assert!(matches!(&values[4], Value::User(it) if it.is_us && it.is_bot && !it.is_member));
}

#[test]
fn user_commands_subcommands_and_autocomplete_are_read() {
    let options = |data| match read(&interaction(2, data)).1 {
        Input::Command { options, .. } => options,
        _ => panic!(),
    };
    let challenge =
        json!({ "id": "1", "type": 2, "name": "C", "target_id": "8", "resolved": resolved() });
    read_both_ways(&interaction(2, challenge.clone()));
    assert_eq!(options(challenge), [("target".to_owned(), bob())]);
    let bare =
        json!({ "id": "1", "type": 1, "name": "a", "options": [{ "name": "b", "type": 1 }] });
    assert_eq!(options(bare), [("b".to_owned(), Value::Other)]);

    let typing = json!([{ "name": "move", "type": 3, "value": "A L", "focused": true }]);
    let typing = interaction(4, json!({ "id": "1", "type": 1, "name": "move", "options": typing }));
    assert_eq!(
        read_both_ways(&typing).1,
        Input::Autocomplete { option: "move".into(), typed: "A L".into() }
    );
}

#[test]
fn buttons_menus_and_modals_are_read() {
    let menu = |kind: u8, value| json!({ "component_type": kind, "values": [value], "resolved": resolved() });
    let text_box = json!({ "type": 4, "custom_id": "route", "value": "w a" });
    for (kind, mut data, values) in [
        (3, json!({ "component_type": 2 }), vec![]),
        (3, menu(3, "8"), vec![Value::Text("8".into())]),
        (3, menu(5, "8"), vec![bob()]),
        (3, menu(8, "8"), vec![Value::Channel(ChannelId(8))]),
        (
            5,
            json!({ "components": [{ "type": 1, "components": [text_box] }] }),
            vec![Value::Text("w a".into())],
        ),
    ] {
        data["custom_id"] = "x".into();
        let (id, content, button_ids) = (MessageId(400), "board".into(), vec!["a".into()]);
        let message = Clicked { id, private: true, content, button_ids };
        let expected = Input::Component { message: Some(message), id: "x".into(), values };
        assert_eq!(read_both_ways(&interaction(kind, data)).1, expected);
    }
}

#[test]
fn every_kind_of_room_is_told_apart() {
    let thread = Room::Thread { parent: Some(ChannelId(299)) };
    for (kind, context, owner, room, installed_here) in [
        (0, 0, "0", Room::Text, true),
        (0, 0, "1", Room::Text, false),
        (5, 0, "0", Room::Announcement, true),
        (2, 0, "0", Room::Voice, true),
        (13, 0, "0", Room::Voice, true),
        (10, 0, "0", thread, true),
        (12, 0, "0", thread, true),
        (99, 0, "0", Room::Unknown, true),
        (1, 1, "0", Room::BotDm, true),
        (1, 1, "1", Room::BotDm, false),
        (1, 2, "1", Room::FriendDm, false),
        (3, 2, "1", Room::OtherDm, false),
    ] {
        let mut data = click();
        data["channel"] = json!({ "id": "300", "type": kind, "parent_id": "299" });
        data["context"] = context.into();
        data["authorizing_integration_owners"] = json!({ owner: "7" });
        if context > 0 {
            data["user"] = data["member"].take()["user"].take();
            data["guild_id"].take();
        }
        let caller = read_both_ways(&data).0;
        assert_eq!((caller.room, caller.installed_here), (room, installed_here), "{data}");
    }
}

#[test]
fn a_modal_knows_that_only_its_user_has_installed_the_app() {
    let mut modal = interaction(5, json!({ "custom_id": "x", "components": [] }));
    let owners = json!({ "1": "7" });
    modal["message"]["interaction_metadata"] = json!({
        "id": "5", "type": 2, "user": user("7", "Ann"), "authorizing_integration_owners": owners,
    });
    modal["authorizing_integration_owners"] = owners;
    assert!(!read_both_ways(&modal).0.installed_here);
}

#[test]
fn an_option_that_does_not_fit_its_type_spares_the_others() {
    let mut data = command();
    data["data"]["options"] = json!([
        { "name": "overs", "type": 4, "value": "two" }, { "name": "in", "type": 7 },
        { "type": 4, "value": 1 }, { "name": "opponent", "type": 6, "value": "8" },
    ]);
    let Input::Command { options, .. } = read(&data).1 else { panic!() };
    let values: Vec<_> = options.into_iter().map(|(_, value)| value).collect();
    assert_eq!(values, [Value::Text("two".into()), Value::Other, bob()]);
}

/// The JSON pointer of every field in `json`, however deep.
fn fields(json: &Json, path: &str) -> Vec<String> {
    let inner = json.as_object().into_iter().flatten().flat_map(|(key, value)| {
        let path = format!("{path}/{key}");
        fields(value, &path).into_iter().chain([path])
    });
    inner.collect()
}

#[test]
fn only_a_needed_field_can_break_an_interaction() {
    let to_answer = ["/id", "/application_id", "/token"];
    let to_play = "/type /data /data/name /data/custom_id /message /message/id /member \
                   /member/user /member/user/id /guild_id";
    for whole in [command(), click()] {
        for field in fields(&whole, "") {
            for junk in [None, Some(Json::Null), Some(json!([[1.5]]))] {
                let (mut data, (parent, key)) = (whole.clone(), field.rsplit_once('/').unwrap());
                let parent = data.pointer_mut(parent).unwrap().as_object_mut().unwrap();
                parent.remove(key);
                parent.extend(junk.map(|junk| (key.to_owned(), junk)));
                let is_needed = to_play.split(' ').any(|it| it == field);
                match incoming("INTERACTION_CREATE", &data) {
                    None => assert!(to_answer.contains(&&*field), "{field}"),
                    Some(Incoming::Garbled(_)) => assert!(is_needed, "{field}"),
                    Some(_) => assert!(!is_needed && !to_answer.contains(&&*field), "{field}"),
                }
            }
        }
    }
}

#[test]
fn cosmetics_change_nothing() {
    let mut data = command();
    data["member"]["user"]["public_flags"] = "64".into();
    data["member"]["user"]["collectibles"] = json!({ "nameplate": { "sku_id": null } });
    data["data"]["resolved"]["users"]["8"]["avatar_decoration_data"] = json!({ "asset": "new" });
    assert_eq!(read(&data), read(&command()));
}

#[test]
fn other_events_need_only_their_ids() {
    let shards = Shards::new(Clock::default());
    let shard = &shards.reset(1)[0];
    let ready = json!({ "application": { "id": "100" }, "guilds": [{ "id": "1" }] });
    assert!(matches!(pass_on(shard, "READY", &ready), Some(Incoming::Ready { application: 100 })));
    let added = pass_on(shard, "GUILD_CREATE", &json!({ "id": "2" }));
    assert!(added.is_none());
    assert!(pass_on(shard, "GUILD_DELETE", &json!({ "id": "2", "unavailable": true })).is_none());
    let removed = pass_on(shard, "GUILD_DELETE", &json!({ "id": "1", "unavailable": null }));
    assert!(matches!(removed, Some(Incoming::RemovedFrom(ServerId(1)))));
    assert_eq!([1, 2].map(|id| shards.has_joined(ServerId(id))), [Some(false), Some(true)]);

    let thread = json!({ "id": "3", "guild_id": "2", "thread_metadata": { "locked": true } });
    for name in ["CHANNEL_DELETE", "THREAD_DELETE"] {
        let deleted = incoming(name, &thread);
        assert!(matches!(deleted, Some(Incoming::ChannelDeleted(ServerId(2), ChannelId(3)))));
    }
    let locked = incoming("THREAD_UPDATE", &thread);
    assert!(matches!(locked, Some(Incoming::ThreadLocked(ChannelId(3)))));
}
