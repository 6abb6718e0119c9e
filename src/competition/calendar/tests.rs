use super::*;

#[test]
fn times_are_read_as_people_type_them() {
    let read = |typed| TimeOfDay::read(typed).map(|time| time.0).map_err(|why| why.to_string());
    for typed in ["20:00", "8pm", "8 P.M.", "20h", "20", "20 Uhr", "２０：００", "08:00pm"] {
        assert_eq!(read(typed), Ok(1200), "{typed}");
    }
    for typed in ["8:30 pm", "20.30", "20h30", "8.30pm"] {
        assert_eq!(read(typed), Ok(1230), "{typed}");
    }
    assert_eq!(["12am", "12pm", "08:00", "8h", "0:05"].map(read), [0, 720, 480, 480, 5].map(Ok));
    for typed in ["8", "8:30", "11.15"] {
        assert!(read(typed).unwrap_err().contains("morning"), "{typed}");
    }
    for typed in ["", "24:00", "20:60", "20:5", "13pm", "0am", "soon", "20:00 EST", "🕗", "-1"] {
        assert!(read(typed).unwrap_err().contains("such as"), "{typed}");
    }
}

#[test]
fn a_zone_is_found_by_its_city_and_never_guessed() {
    for typed in ["sao paulo", "São Paulo", "america/sao_paulo"] {
        assert_eq!(Zone::named(typed).unwrap().name(), "America/Sao_Paulo");
    }
    assert!(
        ["EST", "Etc/GMT+1", "Europe", "ber", ""].iter().all(|typed| Zone::named(typed).is_err())
    );
    assert_eq!(Zone::like("berl")[0].name(), "Europe/Berlin");
    for zone in Zone::like("") {
        assert_eq!(Zone::named(zone.name()), Ok(zone));
    }
}

#[test]
fn the_time_on_the_clock_holds_when_the_clocks_change() {
    let next = |day, at, after: &str| {
        let (at, zone) = (TimeOfDay::read(at).unwrap(), Zone::named("Berlin").unwrap());
        let after = Duration::from_secs(after.parse::<Timestamp>().unwrap().as_second() as u64);
        let (start, _) = LocalTime { day, at, zone }.next_after(after)?;
        Some(Timestamp::from_second(start.as_secs() as i64).unwrap().to_string())
    };
    let [friday, sunday] = [4, 6].map(|day| Some(StartDay::Weekday(day)));
    assert_eq!(next(friday, "20:00", "2027-03-26T18:59:00Z").unwrap(), "2027-03-26T19:00:00Z");
    assert_eq!(next(friday, "20:00", "2027-03-26T19:00:00Z").unwrap(), "2027-04-02T18:00:00Z");
    assert_eq!(next(sunday, "02:30", "2027-03-27T00:00:00Z").unwrap(), "2027-03-28T01:30:00Z");
    assert_eq!(next(sunday, "02:30", "2027-10-30T00:00:00Z").unwrap(), "2027-10-31T00:30:00Z");
    assert_eq!(next(sunday, "02:30", "2027-10-31T00:45:00Z").unwrap(), "2027-11-07T01:30:00Z");
    assert_eq!(next(None, "20:00", "2027-01-04T21:00:00Z").unwrap(), "2027-01-05T19:00:00Z");
    assert_eq!(next(Some(StartDay::Today), "20:00", "2027-01-04T21:00:00Z"), None);
}
