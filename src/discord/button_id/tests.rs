//! Every released form of a button's id.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn released_forms_are_read_and_written_back() {
    let controls = "accept decline join leave start shuffle sides computer back rematch map \
                        review share";
    let controls = controls.split(' ').map(|word| format!("c:1798171200000001:0:!{word}"));
    let others = [
        "c:1798171200000001:7:A L R 3",
        "d:1798171200000001:0:wd",
        "c:1798171200000001:0:!more",
        "m:1798171200000001:3:!draw",
        "w:1798171200000001:3:A L R",
        "x:1798171200000001:0:!more",
        "n:1798171200000001:0:!describe",
        "start:cricket:700000002/5:normal:::1",
        "thread:cricket:700000002//120:normal:::1",
        r#"{"Help":"privacy"}"#,
        r#"{"PlayDaily":20812}"#,
        r#"{"Tournament":[1798171200000001,"Join"]}"#,
        r#"{"Champion":1798171200000001}"#,
        "forget:yes",
        "forget:no",
        "thread:chopsticks:18446744073709551615:perfect::cutoff",
        "thread:cricket:computer:easy:::10",
        "thread:cricket::normal::20:1",
        "thread:rabbit::normal:9007199254740991:40:8:792:all",
    ];
    for text in controls.chain(others.map(str::to_owned)) {
        assert_eq!(text.parse::<ButtonId>().unwrap().to_string(), text);
        assert!(text.len() <= crate::discord::limits::BUTTON_ID_CHARS);
    }
}

#[test]
fn a_button_cannot_carry_a_moderators_request() {
    for request in ["!stop Ann", "!unrate", "!remove 5"] {
        assert!(format!("c:1:0:{request}").parse::<ButtonId>().is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_text_is_refused_or_survives_a_round_trip(text in prop_oneof![
        ".*",
        "[cd]:[0-9]{0,21}:-?[0-9]{0,11}:!?(join|map|.{0,5})",
        "thread:(rabbit|cricket):[0-9]{0,3}:easy:[0-9]{0,20}(:[0-9]{0,2}){2,3}(:all)?",
    ]) {
        if let Ok(id) = text.parse::<ButtonId>() {
            prop_assert_eq!(id.to_string().parse(), Ok(id));
        }
    }
}
