//! PostgreSQL addresses mean what they mean to psql, and an unfit database is refused at the start.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};

use crate::postgres::Postgres;
use crate::server::SNL;

/// Whether a server starts on `address`, or else what it says. Its home folder is empty.
fn serve(address: &str) -> Result<(), String> {
    let (mut command, home) = (Command::new(SNL), tempfile::tempdir().unwrap());
    command.args(["serve", "--bind=127.0.0.1:0", "--log=trace", "--database", address]);
    command.env_clear().env("HOME", home.path()).current_dir(&home);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let started = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().is_some();
    server.kill().unwrap();
    let log = String::from_utf8(server.wait_with_output().unwrap().stderr).unwrap();
    assert!(!log.contains("sesame") && home.path().read_dir().unwrap().count() == 0, "{log}");
    if started { Ok(()) } else { Err(log) }
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(rcgen::DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

#[test]
fn snl_connects_just_where_psql_does() {
    let Some(postgres) = Postgres::start() else { return };
    let (authorities, key) = (["right", "wrong"].map(authority), KeyPair::generate().unwrap());
    let own = CertificateParams::new(["db.test".into()]).unwrap().signed_by(&key, &authorities[0]);
    postgres.put("data/server.crt", &own.unwrap().pem());
    postgres.put("data/server.key", &key.serialize_pem());
    postgres
        .put("data/pg_hba.conf", "local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256");
    let right = postgres.put("right.pem", &authorities[0].pem());
    let wrong = postgres.put("wrong.pem", &authorities[1].pem());
    postgres.sql("ALTER ROLE snl PASSWORD 'open sesame'");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    postgres.crash();
    postgres.resume_with(&format!("-c listen_addresses=127.0.0.1 -p {port} -c ssl=on"));

    let url =
        |query: &str| format!("postgres://snl:open%20sesame@127.0.0.1:{port}/postgres?{query}");
    let named = format!("sslmode=verify-full&sslrootcert={right}&hostaddr=127.0.0.1&host=db.test");
    for (address, connects) in [
        (url(""), true),
        (url("sslmode=disable"), false),
        (url("sslmode=require"), true),
        (url(&format!("sslmode=require&sslrootcert={wrong}")), false),
        (url(&format!("sslmode=verify-ca&sslrootcert={right}")), true),
        (url(&format!("sslmode=verify-full&sslrootcert={right}")), false),
        (url(&named), true),
        (url("sslmode=verify-full"), false),
        (url("password=not-sesame"), false),
        (url("unheard-of=sesame"), false),
        (
            format!("host=127.0.0.1 port={port} user=snl dbname=postgres password='open sesame'"),
            true,
        ),
    ] {
        let served = serve(&address);
        assert_eq!(
            (postgres.psql_connects(&address), served.is_ok()),
            (connects, connects),
            "{address}: {served:?}"
        );
    }
    assert!(serve(&url("sslpassword=sesame")).unwrap_err().contains("sslpassword"));
}

#[test]
fn an_unfit_database_is_refused_with_its_cure() {
    let Some(postgres) = Postgres::start() else { return };
    postgres.sql("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    assert!(serve(&(postgres.url() + "&dbname=latin")).unwrap_err().contains("--encoding=UTF8"));

    postgres.sql("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    let as_guest = postgres.url() + "&user=guest";
    assert!(serve(&as_guest).unwrap_err().contains("GRANT CREATE ON SCHEMA public"));
    postgres.sql("GRANT CREATE ON SCHEMA public TO guest");
    serve(&as_guest).unwrap();
}

/// PgBouncer refuses a client that begins with any setting that it does not know.
#[test]
fn a_connection_begins_with_nothing_that_a_pooler_would_refuse() {
    let pooler = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("postgres://ann@{}/games?sslmode=disable", pooler.local_addr().unwrap());
    let greeting = std::thread::spawn(move || {
        let (mut client, mut head) = (pooler.accept().unwrap().0, [0; 8]);
        client.read_exact(&mut head).unwrap();
        let mut settings = vec![0; usize::from(head[3]) - head.len()];
        client.read_exact(&mut settings).map(|()| settings).unwrap()
    });
    serve(&address).unwrap_err();
    assert_eq!(greeting.join().unwrap(), b"client_encoding\0UTF8\0user\0ann\0database\0games\0\0");
}
