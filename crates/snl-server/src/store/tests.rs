//! One suite, run against each database.

#[allow(dead_code, reason = "the tests of whole servers use the rest")]
#[path = "../../tests/fixtures/postgres.rs"]
mod postgres;

use snl_core::Throw;
use snl_room::Entry;
use tokio::task::JoinSet;

use super::*;

const SETUP: &str = r#"{"name":"it's"}"#;

async fn open(database: &Database) -> Result<Arc<Store>, StoreError> {
    Store::open(database.clone(), Metrics::new()).await.map(Arc::new)
}

/// Makes a game, and gives its number.
async fn create(store: &Store, id: &str, entries: Vec<Entry>) -> GameNumber {
    assert!(store.create(game(id, entries)).await.unwrap());
    store.game(id).await.unwrap().unwrap().number
}

fn game(id: &str, entries: Vec<Entry>) -> GameRow {
    GameRow {
        id: id.into(),
        setup: Digest::of(SETUP),
        setup_json: Some(SETUP.into()),
        host: Digest::of(id),
        secret: "07".repeat(32),
        log: entries.iter().map(Entry::line).collect(),
    }
}

async fn log(store: &Store, game: GameNumber, after: Seq) -> String {
    let piece = store.log(game, after).await.unwrap();
    assert!(piece.is_last);
    piece.lines
}

async fn run(store: &Store, statements: &'static str) {
    store.readers.read(|db| db.script(statements)).await.unwrap();
}

fn entry(seq: Seq) -> Entry {
    match seq % 5 {
        0 => Entry::Rematch(format!("{seq} '\"\\\n\0 $1 蛇🐍")),
        _ => Entry::Roll(Throw::new(&[seq as u8 % 100 + 1]).unwrap()),
    }
}

async fn a_game_comes_back_as_it_was_made(database: &Database) {
    let store = open(database).await.unwrap();
    let number = create(&store, "one", vec![entry(1), entry(2)]).await;
    assert_ne!(create(&store, "two", Vec::new()).await, number);
    assert!(!store.create(game("one", Vec::new())).await.unwrap());
    store.close().await;

    drop(store);
    let store = open(database).await.unwrap();
    let found = store.game("one").await.unwrap().unwrap();
    assert_eq!(
        (found.number, found.host, found.secret.reveal()),
        (number, Digest::of("one"), "07".repeat(32))
    );
    assert_eq!(store.setup(found.setup).await.unwrap(), SETUP);
    assert_eq!(log(&store, number, 0).await, "[2]\n[3]\n");
    assert!(store.game("three").await.unwrap().is_none());
}

async fn a_log_reads_from_any_point_and_takes_only_the_next_event(database: &Database) {
    let store = open(database).await.unwrap();
    let number = create(&store, "one", Vec::new()).await;
    for seq in 1..=2 * schema::CHAPTER + 2 {
        assert!(!store.append(number, seq + 1, Entry::Start.line()).await.unwrap());
        assert!(store.append(number, seq, entry(seq).line()).await.unwrap());
        assert!(!store.append(number, seq, Entry::Start.line()).await.unwrap());
        for after in [0, 1, seq / 2, seq - 1, seq, schema::CHAPTER] {
            let log = log(&store, number, after).await;
            let read = log.lines().map(|line| Entry::parse(line).unwrap());
            assert!(read.eq((after + 1..=seq).map(entry)), "{after} to {seq}");
            let tails = store.tails([number, -1].into_iter()).await.unwrap();
            let within_tail = after >= (seq - 1) / schema::CHAPTER * schema::CHAPTER;
            assert_eq!(
                tails[&number].after(after).map(String::from_iter),
                within_tail.then_some(log)
            );
        }
    }
}

async fn games_share_commits_and_a_conflict_spoils_only_its_own(database: &Database) {
    let metrics = Metrics::new();
    let store = Arc::new(Store::open(database.clone(), metrics.clone()).await.unwrap());
    let (mut writes, mut numbers) = (JoinSet::new(), Vec::new());
    for index in 0..100 {
        numbers.push(create(&store, &index.to_string(), Vec::new()).await);
    }
    for (index, number) in (0..).zip(numbers) {
        let store = Arc::clone(&store);
        writes.spawn(async move {
            let seq = 1 + index % 2;
            assert_eq!(store.append(number, seq, entry(index).line()).await.unwrap(), seq == 1);
            let expected = if seq == 1 { entry(index).line() } else { String::new() };
            assert_eq!(log(&store, number, 0).await, expected);
        });
    }
    writes.join_all().await;
    let text = metrics.text();
    let commits = text.lines().find_map(|line| line.strip_prefix("snl_commit_seconds_count "));
    assert!(commits.unwrap().parse::<u32>().unwrap() < 110, "{text}");
}

async fn of_two_entries_for_one_place_only_the_first_is_stored(database: &Database) {
    let store = open(database).await.unwrap();
    let number = create(&store, "one", Vec::new()).await;
    let (first, second) = (entry(1), entry(2));
    let stored =
        tokio::join!(store.append(number, 1, first.line()), store.append(number, 1, second.line()));
    assert_eq!((stored.0.unwrap(), stored.1.unwrap()), (true, false));
    assert_eq!(log(&store, number, 0).await, first.line());
}

async fn a_failed_commit_stores_none_of_its_batch(database: &Database) {
    let store = open(database).await.unwrap();
    let number = create(&store, "one", Vec::new()).await;
    run(&store, "DROP TABLE snl_probe").await;
    let (new, probed, appended) = tokio::join!(
        store.create(game("two", Vec::new())),
        store.write(Job::Probe),
        store.append(number, 1, Entry::Start.line())
    );
    assert!(new.is_err() && probed.is_err() && appended.is_err());
    assert!(store.game("two").await.unwrap().is_none());
    assert!(store.append(number, 1, Entry::Start.line()).await.unwrap());
}

async fn a_missing_chapter_is_reported_and_not_skipped(database: &Database) {
    let store = open(database).await.unwrap();
    let number = create(&store, "one", Vec::new()).await;
    for seq in 1..=schema::CHAPTER + 1 {
        store.append(number, seq, entry(seq).line()).await.unwrap();
    }
    run(&store, "DELETE FROM snl_chapters").await;
    assert!(store.log(number, 0).await.unwrap_err().0.contains("event 1 is lost"));
}

async fn a_long_log_comes_in_pieces(database: &Database) {
    let store = open(database).await.unwrap();
    let (number, last) = (create(&store, "one", Vec::new()).await, PIECE + schema::CHAPTER + 1);
    for seq in 1..=last {
        store.append(number, seq, entry(seq).line()).await.unwrap();
    }
    let first = store.log(number, 3).await.unwrap();
    assert!(!first.is_last && first.lines.lines().count() as Seq == PIECE - 3);
    let all: String = (4..=last).map(|seq| entry(seq).line()).collect();
    assert_eq!(first.lines + &log(&store, number, PIECE).await, all);
}

async fn a_newer_schema_is_refused(database: &Database) {
    let store = open(database).await.unwrap();
    run(&store, "INSERT INTO snl_schema VALUES (99)").await;
    drop(store);
    assert!(open(database).await.err().unwrap().0.contains("install a newer snl"));
}

/// Runs each test on an empty database from `$empty`.
macro_rules! suite {
    ($empty:expr) => {
        a_game_comes_back_as_it_was_made(&$empty).await;
        a_log_reads_from_any_point_and_takes_only_the_next_event(&$empty).await;
        games_share_commits_and_a_conflict_spoils_only_its_own(&$empty).await;
        of_two_entries_for_one_place_only_the_first_is_stored(&$empty).await;
        a_failed_commit_stores_none_of_its_batch(&$empty).await;
        a_missing_chapter_is_reported_and_not_skipped(&$empty).await;
        a_long_log_comes_in_pieces(&$empty).await;
        a_newer_schema_is_refused(&$empty).await;
    };
}

#[tokio::test]
async fn on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    suite!(Database::Sqlite(folder.path().join(crate::random::random_number().to_string())));
}

#[tokio::test]
async fn on_postgres() {
    let Some(postgres) = postgres::Postgres::start() else { return };
    let empty = || {
        postgres.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        postgres.url().parse::<Database>().unwrap()
    };
    suite!(empty());

    let (database, mut starts) = (empty(), JoinSet::new());
    for database in vec![database; 8] {
        starts.spawn(async move { open(&database).await.map(drop).unwrap() });
    }
    starts.join_all().await;
    assert_eq!(postgres.sql("SELECT version FROM snl_schema"), "1\n2");
}
