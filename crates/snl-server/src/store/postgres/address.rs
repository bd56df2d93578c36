//! What a PostgreSQL address means: the same as to psql, or else it is refused.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tokio_postgres::config::Host;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::parameters::{self, Parameters};
use super::tls;

/// The parameters that snl takes, each with the variable that gives its default, if any.
const TAKEN: &[(&str, &str)] = &[
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("passfile", "PGPASSFILE"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("keepalives", ""),
    ("keepalives_idle", ""),
    ("keepalives_interval", ""),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];

/// Those of psql's others that choose a server or whom to trust, and so cannot be passed over.
const REFUSED: &[(&str, &str)] = &[
    ("service", "PGSERVICE"),
    ("sslpassword", ""),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("requiressl", "PGREQUIRESSL"),
    ("requirepeer", "PGREQUIREPEER"),
    ("require_auth", "PGREQUIREAUTH"),
    ("gssencmode", "PGGSSENCMODE"),
];

/// Where builds of psql look for a local server.
const LOCAL: &str = if cfg!(unix) { "/var/run/postgresql,/tmp" } else { "localhost" };

type Stream = <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream;

/// How to reach a PostgreSQL database. It has no `Debug`, which keeps it out of logs.
#[derive(Clone)]
pub struct PostgresAddress {
    config: Arc<Config>,
    tls: MakeRustlsConnect,
}

impl PostgresAddress {
    /// `None` if `text` is no such address at all. `variable` looks into the environment.
    pub(crate) fn parse(
        text: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Option<Result<Self, String>> {
        Some(parameters::read(text)?.and_then(|given| Self::new(given, &variable)))
    }

    fn new(
        mut given: Parameters,
        variable: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, String> {
        for (name, default) in TAKEN.iter().chain(REFUSED).filter(|it| !it.1.is_empty()) {
            if let Some(value) = variable(default) {
                given.entry((*name).into()).or_insert(value);
            }
        }
        given.retain(|name, value| {
            !(value.is_empty() || name == "gssencmode" && value == "disable")
        });
        if let Some((name, _)) = REFUSED.iter().find(|it| given.contains_key(it.0)) {
            return Err(format!("snl cannot do what {name} asks; leave it, or its variable, out"));
        }
        // An unknown name is not repeated: it may be the end of a password.
        let names: Vec<_> = TAKEN.iter().map(|it| it.0).collect();
        if !given.keys().all(|name| names.contains(&name.as_str())) {
            return Err(format!("it has a parameter that is none of these: {}", names.join(", ")));
        }

        let is_local = !given.contains_key("host") && !given.contains_key("hostaddr");
        given.extend(is_local.then(|| ("host".into(), LOCAL.into())));
        let (folder, passwords) = match cfg!(windows) {
            true => (variable("APPDATA").map(|it| it + "/postgresql"), "pgpass.conf"),
            false => (variable("HOME").map(|it| it + "/.postgresql"), ".pgpass"),
        };
        let folder = folder.map(PathBuf::from);
        let passfile = given.remove("passfile").map(PathBuf::from).or_else(|| {
            let folder = folder.as_ref()?;
            Some(if cfg!(windows) {
                folder.join(passwords)
            } else {
                folder.with_file_name(passwords)
            })
        });
        let tls = MakeRustlsConnect::new(tls::configure(&mut given, folder.as_deref())?);

        let quoted = |value: &str| value.replace('\\', r"\\").replace('\'', r"\'");
        let pairs: String =
            given.iter().map(|(name, value)| format!("{name}='{}' ", quoted(value))).collect();
        let mut config: Config = pairs.parse().map_err(|it| super::StoreError::from(it).0)?;
        if config.get_user().is_none() {
            config.user(whoami::username().map_err(|_| "name the user")?);
        }
        if config.get_password().is_none()
            && let Some(password) = passfile.and_then(|file| password_for(&config, file))
        {
            config.password(password);
        }
        Ok(Self { config: config.into(), tls })
    }

    pub(crate) async fn connect(
        &self,
    ) -> Result<(Client, Connection<Socket, Stream>), tokio_postgres::Error> {
        self.config.connect(self.tls.clone()).await
    }
}

/// The password that a file has for every one of the hosts. Like psql, it passes over a file
/// that others can read.
fn password_for(config: &Config, file: PathBuf) -> Option<String> {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::mode(&file.metadata().ok()?) & 0o077 != 0 {
        return None;
    }
    let (file, user) = (fs::read_to_string(file).ok()?, config.get_user()?);
    let ports = config.get_ports().iter().cycle().chain(std::iter::repeat(&5432));
    let mut passwords = config.get_hosts().iter().zip(ports).map(|(host, port)| {
        let host = match host {
            Host::Tcp(name) => name,
            #[cfg(unix)]
            Host::Unix(path) => path
                .to_str()
                .filter(|it| !LOCAL.split(',').any(|usual| usual == *it))
                .unwrap_or("localhost"),
        };
        let dbname = config.get_dbname().unwrap_or(user);
        parameters::password_in(&file, [host, &port.to_string(), dbname, user])
    });
    let first = passwords.next()?;
    passwords.all(|other| other == first).then_some(first)?
}

#[cfg(test)]
mod tests {
    use tokio_postgres::config::SslMode;

    use super::*;

    fn parse(text: &str, variables: &[(&str, &str)]) -> Result<Arc<Config>, String> {
        let variable = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.into());
        PostgresAddress::parse(text, variable).unwrap().map(|address| address.config)
    }

    #[test]
    fn variables_fill_in_what_the_address_leaves_out() {
        let variables = [("PGHOST", "no"), ("PGPASSWORD", r"it's \"), ("PGSSLMODE", "require")];
        let config = parse("postgres://ann@db.test", &variables).unwrap();
        assert_eq!(config.get_hosts(), [Host::Tcp("db.test".into())]);
        assert_eq!(config.get_password(), Some(&br"it's \"[..]));
        assert_eq!(config.get_ssl_mode(), SslMode::Require);
        assert!(parse("postgres://db.test", &[("PGSSLCRL", "revoked.pem")]).is_err());
    }

    #[test]
    fn a_private_password_file_is_read() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "db.test:5432:ann:ann:sesame\n").unwrap();
        let variables = [("PGPASSFILE", file.path().to_str().unwrap())];
        let password = |text| parse(text, &variables).unwrap().get_password().map(<[u8]>::to_vec);
        assert_eq!(password("user=ann host=db.test").unwrap(), b"sesame");
        assert_eq!(password("user=ann host=db.test,other.test"), None);
    }

    #[test]
    fn what_cannot_be_honoured_is_refused_and_no_value_is_repeated() {
        for text in [
            "postgres://db.test?sslpassword=sesame",
            "postgres://db.test?password=open&sesame=1",
            "postgres://ann:sesame/1@db.test/snl",
            "postgres://db.test?sslmode=sesame",
            "postgres://db.test?sslmode=verify-ca",
            "postgres://db.test?sslmode=require&sslrootcert=sesame",
            "postgres://db.test?sslmode=require&sslrootcert=system",
            "host=db.test password=open sesame",
        ] {
            assert!(!parse(text, &[]).unwrap_err().contains("sesame"), "{text}");
        }
    }
}
