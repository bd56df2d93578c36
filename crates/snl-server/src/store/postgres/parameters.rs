//! The two ways to write a PostgreSQL address, read as psql's library reads them.
//!
//! The driver has a reader too, but it knows no certificates, and adds to a host where psql
//! replaces it.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

/// Values by name. Of two with one name, the later holds.
pub type Parameters = BTreeMap<String, String>;

/// `None` if `text` is neither a URL nor `name=value` pairs.
pub fn read(text: &str) -> Option<Result<Parameters, String>> {
    if let Some(rest) = text.strip_prefix("postgres://").or(text.strip_prefix("postgresql://")) {
        let fix = "the URL cannot be read; write signs such as @ / ? & = and % in a value as %XX";
        return Some(url(rest).ok_or(fix.into()));
    }
    let name = text.split_once('=')?.0.trim();
    let fix = "write name=value pairs with spaces between them, or ./ before a file's name";
    (name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_'))
        .then(|| pairs(text).ok_or(fix.into()))
}

/// `user:password@host:port,host:port/dbname?name=value&name=value`, with any part left out.
fn url(text: &str) -> Option<Parameters> {
    let (login, rest) = text.split_once('@').filter(|it| !it.0.contains('/')).unwrap_or(("", text));
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (servers, dbname) = rest.split_once('/').unwrap_or((rest, ""));
    let servers = servers.split(',').map(|server| match server.strip_prefix('[') {
        Some(six) => six.split_once("]:").or(six.strip_suffix(']').zip(Some(""))),
        None => server.split_once(':').or(Some((server, ""))),
    });
    let (hosts, ports): (Vec<_>, Vec<_>) = servers.collect::<Option<_>>()?;
    let (host, port) = (hosts.join(","), ports.join(","));
    let parts = [
        ("user", user),
        ("password", password),
        ("host", &host),
        ("port", &port),
        ("dbname", dbname),
    ];
    let parts = parts.into_iter().filter(|(_, value)| !value.is_empty()).map(Some);
    let query = query.split_terminator('&').map(|pair| match pair.split_once('=')? {
        ("ssl", "true") => Some(("sslmode", "require")),
        (name, value) => (!value.contains('=')).then_some((name, value)),
    });
    parts.chain(query).map(|pair| decode(pair?.0).zip(decode(pair?.1))).collect()
}

fn decode(text: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let decoded = percent_decode_str(text).decode_utf8().ok()?;
    (text.split('%').skip(1).all(is_escape) && !decoded.contains('\0')).then(|| decoded.into())
}

/// `name=value name = 'a value'`, where a backslash makes the next character plain.
fn pairs(mut text: &str) -> Option<Parameters> {
    let mut parameters = Parameters::new();
    while !text.trim().is_empty() {
        let (name, rest) = text.split_once('=')?;
        let quoted = rest.trim_start().strip_prefix('\'');
        let (mut value, mut rest) = (String::new(), quoted.unwrap_or(rest.trim_start()).chars());
        loop {
            match (rest.next(), quoted) {
                (Some('\\'), _) => value.extend(rest.next()),
                (Some('\''), Some(_)) | (None, None) => break,
                (Some(space), None) if space.is_ascii_whitespace() => break,
                (character, _) => value.push(character?),
            }
        }
        parameters.insert(name.trim().into(), value);
        text = rest.as_str();
    }
    Some(parameters)
}

/// The password in the first line of a password file that is for `host:port:dbname:user`.
pub fn password_in(file: &str, wanted: [&str; 4]) -> Option<String> {
    file.lines().filter(|line| !line.starts_with('#')).find_map(|line| {
        let (mut fields, mut line) = (vec![String::new()], line.chars());
        while let Some(character) = line.next() {
            match character {
                ':' => fields.push(String::new()),
                '\\' => fields.last_mut()?.extend(line.next()),
                _ => fields.last_mut()?.push(character),
            }
        }
        let fits = fields.iter().zip(wanted).all(|(field, wanted)| field == "*" || field == wanted);
        fields.into_iter().nth(4).filter(|_| fits)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Option<String> {
        let parameters = read(text).unwrap().ok()?;
        Some(parameters.iter().map(|(name, value)| format!("{name}={value};")).collect())
    }

    #[test]
    fn both_forms_are_read_as_psql_reads_them() {
        for (text, expected) in [
            ("postgres://", ""),
            ("postgresql://u:p%40+@h:1/d", "dbname=d;host=h;password=p@+;port=1;user=u;"),
            (
                "postgres://[::1]:1,b/d?dbname=e&ssl=true",
                "dbname=e;host=::1,b;port=1,;sslmode=require;",
            ),
            ("postgres://a/?host=%2Ftmp", "host=/tmp;"),
            ("host=a  password = 'it\\'s mine' user=\\ b", "host=a;password=it's mine;user= b;"),
        ] {
            assert_eq!(shown(text).as_deref(), Some(expected));
        }
        for text in ["postgres://u:5%@h", "postgres://h?a", "postgres://[::1", "a='b", "a=b c"] {
            assert_eq!(shown(text), None, "{text}");
        }
        assert!(["games.db", "./a=b.db", r"C:\a=b"].iter().all(|path| read(path).is_none()));
    }

    #[test]
    fn the_first_line_that_fits_gives_the_password() {
        let file = "# *:*:*:*:no\nother:*:*:*:no\nh:5432:*:u:a\\:b\n*:*:*:*:late";
        assert_eq!(password_in(file, ["h", "5432", "d", "u"]).unwrap(), "a:b");
        assert_eq!(password_in("h:5432:d:u", ["h", "5432", "d", "u"]), None);
    }
}
