use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn a_name_is_kept_and_transliterated() {
    for (real, short) in [
        ("Łucja", "Lucja"),
        ("Søren", "Soren"),
        ("Даша", "Dasha"),
        ("하늘", "HaNeul"),
        ("さくら", "sakura"),
        ("राहुल", "rahul"),
        ("مريم 1", "mrym 1"),
        ("علی\u{200c}رضا", "'lyrd"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ｗｉｄｅ", "Wide"),
        ("O’Neil", "O'Neil"),
        ("🥕 Zoë 👩\u{200d}🌾 B ❤\u{fe0f}", "Zoe B"),
        ("A very long name indeed", "A very long"),
        ("🥕🥕", "handle"),
    ] {
        let name = Name::first_of([real, "handle"]);
        assert_eq!(name.forms(), (short, real));
    }
}

#[test]
fn what_could_hide_or_break_out_is_made_harmless() {
    for (given, shown) in [
        ("```a\n b\0", "'''a b"),
        ("\u{202e}Bo\u{200b}b\u{2069}", "Bob"),
        ("\u{3164}\u{200d} \u{2800}", "handle"),
        (&"é".repeat(33), &"é".repeat(32)),
    ] {
        assert_eq!(Name::first_of([given, "handle"]).shown(), shown);
    }
}

#[test]
fn only_right_to_left_names_are_isolated() {
    assert_eq!(Argument::from(&Name::new("שרה!")), "\u{2068}שרה!\u{2069}".into());
    assert_eq!(Argument::from(&Name::new("Даша")), "Даша".into());
}

#[test]
fn the_real_name_is_stored_and_a_plain_one_is_held_once() {
    assert_eq!(serde_json::to_string(&Name::new("Даша")).unwrap(), r#""Даша""#);
    assert_eq!(&*serde_json::from_str::<Name>(r#""Ann""#).unwrap().0, "Ann");
}

#[test]
fn namesakes_are_told_apart_in_both_forms() {
    let told_apart = |names: &[&str], expected: &[(&str, &str)]| {
        let names = Name::distinct(&names.iter().map(|it| Name::new(it)).collect::<Vec<_>>());
        assert_eq!(names.iter().map(Name::forms).collect::<Vec<_>>(), expected);
    };
    told_apart(
        &["Kit", "kit", "Kit 2"],
        &[("Kit", "Kit"), ("kit 2", "kit 2"), ("Kit 2 2", "Kit 2 2")],
    );
    told_apart(&["Даша", "Даша"], &[("Dasha", "Даша"), ("Dasha 2", "Даша 2")]);
    told_apart(&["Zoë", "Zoe"], &[("Zoe", "Zoë"), ("Zoe 2", "Zoe 2")]);
    let [first, last] = ["Wilhelmina the First", "Wilhelmina the Last"];
    told_apart(&[first, last], &[("Wilhel~First", first), ("Wilhel~Last", last)]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn any_names_are_safe_distinct_and_load_as_they_were_saved(
        given in prop::collection::vec("(?s).{0,40}|[aAá🥕` \u{200d}]{0,3}|Wilhelmina the [ab]", 1..8),
    ) {
        let names: Vec<_> = given.iter().map(|it| Name::first_of([it.as_str(), "handle"])).collect();
        let names = Name::distinct(&names);
        for (index, name) in names.iter().enumerate() {
            let (short, shown) = name.forms();
            prop_assert!(short.is_ascii() && (1..=Name::LONGEST).contains(&short.len()));
            prop_assert!((1..=LONGEST_SHOWN).contains(&shown.chars().count()));
            prop_assert!(![short, shown].concat().contains(|c: char| c == '`' || c.is_control()));
            let is_like = |other: &Name| other.as_str().eq_ignore_ascii_case(name.as_str()) || other.shown().eq_ignore_ascii_case(name.shown());
prop_assert!(!names[..index].iter().any(is_like));
            let saved = serde_json::to_string(name).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Name>(&saved).unwrap(), name);
        }
    }
}

#[test]
fn two_hundred_of_one_name_are_numbered_in_order_and_still_fit() {
    let names = Name::distinct(&vec![Name::new("Wilhelmina the First"); 200]);
    assert_eq!(
        [1, 98, 199].map(|index| names[index].as_str()),
        ["Wilhelmin 2", "Wilhelmin 99", "Wilhelmi 200"]
    );
}
