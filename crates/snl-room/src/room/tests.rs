use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snl_core::{Draft, ExtraRoll, Rules, Until};

use super::*;
use crate::wire::{Code, EventKind, Join, Presence, Status, Vote};

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];

fn empty(draft: Draft) -> Room {
    let (host, secret) = (Digest::of("host"), Secret([0; 32]));
    Room::new(RoomConfig { setup: draft.check().unwrap(), host, secret })
}

/// Everyone's key is their name.
fn join(name: &str) -> Command {
    Command::Join(Join { name: name.into(), ..Join::default() }.into(), Digest::of(name))
}

impl Room {
    fn run(&mut self, command: Command, presence: &Presence) -> Result<Applied, Code> {
        let entry = self.decide(&command, presence).map_err(|refusal| refusal.error)?;
        Ok(self.apply(Entry::parse(&entry.line()).unwrap()).unwrap())
    }

    fn by(&mut self, name: &str, action: Action) -> Result<(), Code> {
        self.run(Command::By(Digest::of(name), action), &Presence::default()).map(drop)
    }

    fn vote_by(&mut self, name: &str, seq: Seq, agree: bool) -> Result<(), Code> {
        self.by(name, Action::Vote(Vote { seq, agree }))
    }
}

fn lobby() -> Room {
    let mut table = empty(Draft::new(1000));
    NAMES.into_iter().for_each(|name| drop(table.run(join(name), &Presence::default()).unwrap()));
    table
}

/// Ann and Bo have rolled, and `seq` is 6.
fn under_way() -> Room {
    let mut table = lobby();
    table.by("host", Action::Start).unwrap();
    table.by("Ann", Action::Roll(4)).unwrap();
    table.by("Bo", Action::Roll(5)).unwrap();
    table
}

#[test]
fn seats_close_up_in_the_lobby_and_keys_follow_them() {
    let mut table = lobby();
    assert_eq!(table.by("Bo", Action::Start), Err(Code::NotAllowed));
    assert_eq!(table.by("Bo", Action::Remove(1)), Err(Code::NotAllowed));
    table.by("host", Action::Remove(1)).unwrap();
    table.by("host", Action::Start).unwrap();
    assert_eq!(table.state().seat_of(2), Some(0));
    assert_eq!(table.by("Ann", Action::Roll(5)), Err(Code::WrongKey));
    assert_eq!(table.by("Bo", Action::Roll(5)), Ok(()));
    assert_eq!(table.by("host", Action::Remove(2)), Err(Code::Started));
}

#[test]
fn only_a_change_of_position_or_mover_makes_a_roll_stale() {
    let mut table = under_way();
    table.by("Ann", Action::Leave).unwrap();
    table.by("Bo", Action::Undo(6)).unwrap();
    assert_eq!(table.by("Cy", Action::Roll(5)), Err(Code::Stale));
    assert_eq!(table.by("Cy", Action::Roll(6)), Ok(()));
}

#[test]
fn undo_needs_everyone_and_only_the_mover_can_ask() {
    let mut table = under_way();
    let before = table.state().positions;
    assert_eq!(table.by("Cy", Action::Undo(6)), Err(Code::NoUndo));
    table.by("Ann", Action::Undo(6)).unwrap();
    assert_eq!(table.vote_by("Ann", 7, true), Err(Code::NoChange));
    assert_eq!(table.vote_by("host", 7, true), Err(Code::NotAllowed));
    table.vote_by("Cy", 7, true).unwrap();
    assert_eq!(table.vote_by("Cy", 7, true), Err(Code::NoChange));
    // Handing Bo's seat to the computer does not take away Bo's say.
    table.by("host", Action::HandOver(2)).unwrap();
    assert_eq!(table.state().positions, before);
    table.vote_by("Bo", 7, true).unwrap();
    assert_eq!((table.state().positions, table.next()), (vec![0, 0, 0], Some(0)));
    assert_eq!(table.by("Ann", Action::Roll(6)), Err(Code::Stale));
}

#[test]
fn an_undo_waits_for_a_player_with_a_stand_in_only_while_they_are_there() {
    for (there, undone) in [(vec![1], false), (vec![], true)] {
        let (mut table, presence) =
            (under_way(), Presence { players: there, ..Presence::default() });
        table.by("Ann", Action::HandOver(1)).unwrap();
        table.by("Bo", Action::Undo(7)).unwrap();
        let vote = Action::Vote(Vote { seq: 8, agree: true });
        table.run(Command::By(Digest::of("Cy"), vote), &presence).unwrap();
        assert_eq!(table.next() == Some(1), undone);
    }
}

#[test]
fn a_refusal_or_a_roll_closes_a_request_and_its_votes_do_not_carry_over() {
    let mut table = under_way();
    table.by("Bo", Action::Undo(6)).unwrap();
    table.vote_by("Ann", 7, false).unwrap();
    assert_eq!(table.by("Bo", Action::Undo(8)), Err(Code::NoUndo));
    table.by("Cy", Action::Roll(8)).unwrap();
    table.by("Cy", Action::Undo(9)).unwrap();
    assert_eq!(table.vote_by("Bo", 7, true), Err(Code::NoUndo));
    table.by("Ann", Action::Roll(10)).unwrap();
    assert_eq!(table.vote_by("Bo", 10, true), Err(Code::NoUndo));
}

#[test]
fn a_computer_waits_for_a_vote_but_not_for_ever() {
    let mut table = under_way();
    table.by("Cy", Action::Leave).unwrap();
    table.by("Bo", Action::Undo(7)).unwrap();
    assert!(!table.computer_is_due(&Presence::default()));
    assert!(table.computer_is_due(&Presence { stalled: true, ..Presence::default() }));
}

#[test]
fn undo_never_brings_back_a_throw_that_was_seen() {
    let mut table = empty(Draft::new(1000).dice(1, 100));
    table.run(join("Ann"), &Presence::default()).unwrap();
    table.by("host", Action::Start).unwrap();
    let faces = [(); 4].map(|()| {
        table.by("Ann", Action::Roll(table.seq)).unwrap();
        let face = table.state().positions[0];
        table.by("Ann", Action::Undo(table.seq)).unwrap();
        face
    });
    // Worked out from the manual with another program.
    assert_eq!(faces, [81, 3, 94, 9]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_anyone_does_events_give_the_state_and_someone_can_move(
        steps in prop::collection::vec((0..4_usize, 0..40_u8, 0..8_u64, any::<bool>()), 300),
    ) {
        let rules = Rules { capture: true, extra_roll: ExtraRoll::Six, until: Until::All, ..Rules::default() };
        let mut table = empty(Draft::new(30).snake(17, 4).shield(5).boost(8).rules(rules));
        let mut followed = table.state();
        for (who, choice, player, flag) in steps {
            let (name, seq) = (NAMES.get(who).copied().unwrap_or("host"), table.seq);
            let by = |action| Command::By(Digest::of(name), action);
            let vote = Vote { seq: table.undo.as_ref().map_or(0, |it| it.seq), agree: player > 0 };
            let command = match choice {
                0..6 if who < 3 => join(name),
                0..6 => by(Action::Start),
                6 => by(Action::SeatComputer(Box::default())),
                7 => by(Action::Remove(player)),
                8 if player < 2 => by(Action::Leave),
                8..11 => by(Action::HandOver(player)),
                11 => by(Action::TakeBack),
                12..14 => by(Action::Undo(seq)),
                14..22 => by(Action::Vote(vote)),
                22..26 => Command::ComputerRoll(seq),
                _ => by(Action::Roll(seq)),
            };
            let presence = Presence { stalled: flag, host: true, players: Vec::new() };
            if let Ok(outcome) = table.run(command, &presence) {
                let json = serde_json::to_string(&table.event(&outcome)).unwrap();
                let event: crate::wire::Event = serde_json::from_str(&json).unwrap();
                prop_assert_eq!(event.state.is_none(), matches!(event.what, EventKind::Roll(_)));
                followed.follow(&event);
            }
            prop_assert_eq!(&followed, &table.state());
            prop_assert_eq!(followed.secret.is_some(), followed.status == Status::Finished);
            if let Some(seat) = table.next() {
                let command = match &table.members[seat] {
                    Member { player, key: Some(key) } if player.control == Control::Person => {
                        Command::By(*key, Action::Roll(table.seq))
                    }
                    _ => Command::ComputerRoll(table.seq),
                };
                let stalled = Presence { stalled: true, ..presence };
                prop_assert!(table.decide(&command, &stalled).is_ok());
            }
        }
    }
}
