//! Reads `.env` as editors and shells save it. Knows nothing of what the settings mean.

use super::Error;

/// What editors and shells leave in a file unseen. The zero bytes are those of UTF-16 that
/// PowerShell's `>>` has appended.
const INVISIBLE: [char; 4] = ['\0', '\u{1a}', '\u{200b}', '\u{feff}'];

/// UTF-8, or what a byte-order mark says.
pub(super) fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace(INVISIBLE, "")
}

pub(super) fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    let text = text(bytes).replace("\r\n", "\n");
    let mut entries = Vec::new();
    // A line at a time, because dotenvy's own error quotes the line, token and all.
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        // A stray byte where one file was joined to another is no part of a name.
        let line = line.trim_start_matches(char::REPLACEMENT_CHARACTER);
        for entry in dotenvy::from_read_iter(for_the_shell(line).as_bytes()) {
            entries.push(entry.map_err(|_| Error::Line(number))?);
        }
    }
    Ok(entries)
}

/// Quotes a line so that dotenvy, which follows the Unix shell, reads what its writer meant: a
/// backslash is part of a Windows path, and a value may hold spaces without quotes.
fn for_the_shell(line: &str) -> String {
    let line = line.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    let Some((name, value)) =
        line.trim().split_once('=').filter(|(name, _)| !name.starts_with('#'))
    else {
        return line.trim().to_owned();
    };
    let name = ["$env:", "set ", "SET "].iter().fold(name, |name, it| name.trim_start_matches(it));
    let (name, value) = (name.trim(), value.trim());
    if value.starts_with('\'') {
        return format!("{name}={value}");
    }
    let value = value.replace('\\', r"\\");
    if value.starts_with(['"', '#']) {
        return format!("{name}={value}");
    }
    let uncommented = [" #", "\t#"]
        .iter()
        .fold(&*value, |value, mark| value.split_once(mark).map_or(value, |(value, _)| value));
    format!("{name}=\"{}\"", uncommented.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only_value(bytes: &[u8]) -> String {
        let entries = parse(bytes).unwrap();
        assert!(entries.len() == 1 && entries[0].0 == "KEY", "{entries:?}");
        entries[0].1.clone()
    }

    #[test]
    fn lines_are_read_as_people_write_them() {
        for (line, value) in [
            ("KEY=a b", "a b"),
            ("  export KEY = \"a b\"  # why", "a b"),
            ("KEY\u{a0}=\t'a#b'", "a#b"),
            ("KEY=a#b # it's a comment", "a#b"),
            ("KEY= # nothing", ""),
            ("$env:KEY = “a b”", "a b"),
            (r"set KEY=C:\new\O'Brien\recess.db", r"C:\new\O'Brien\recess.db"),
            (r#"KEY="C:\new folder\""#, r"C:\new folder\"),
            ("# it's = fine\r\n\r\nKEY=a\r", "a"),
        ] {
            assert_eq!(only_value(line.as_bytes()), value, "{line}");
        }
    }

    #[test]
    fn files_are_read_as_windows_saves_them() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        assert_eq!(only_value("\u{feff}KEY=é\r\n".as_bytes()), "é");
        assert_eq!(only_value(&utf16("\u{feff}KEY=é\r\n", u16::to_le_bytes)), "é");
        assert_eq!(only_value(&utf16("\u{feff}KEY=é\r\n", u16::to_be_bytes)), "é");
        assert_eq!(only_value(&utf16("KEY=a\r\n", u16::to_be_bytes)), "a");
        assert_eq!(
            only_value(&[&*utf16("\u{feff}KEY=é\r\n", u16::to_le_bytes), b"\x1a"].concat()),
            "é"
        );
        assert_eq!(
            only_value(&[b"# caf\xe9\n", &*utf16("KEY=a\r\n", u16::to_le_bytes)].concat()),
            "a"
        );
    }

    #[test]
    fn a_broken_line_is_named_and_not_quoted() {
        assert_eq!(parse(b"A=1\r\nsecret.token.here\r\n"), Err(Error::Line(2)));
        assert_eq!(parse(b"A=\"secret\nB=2"), Err(Error::Line(1)));
    }
}
