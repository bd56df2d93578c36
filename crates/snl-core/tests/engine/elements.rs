use snl_core::*;

use crate::played;

#[derive(Debug)]
struct Custom(fn(Landing) -> Effect, Option<PowerUp>);

impl BoardElement for Custom {
    fn kind(&self) -> Kind {
        Kind::Custom("gadget")
    }
    fn land(&self, landing: Landing) -> Effect {
        self.0(landing)
    }
    fn rest(&self, _: Landing) -> Option<PowerUp> {
        self.1
    }
}

#[test]
fn a_custom_jump_chains_and_cannot_leave_the_board() {
    let onward = || Custom(|landing| Effect::Jump(landing.token.cell + 100 * landing.steps), None);
    let game = played(Draft::new(30).ladder(2, 9).element(9, onward()), 1, &[2]);
    assert_eq!(game.history().next().unwrap().events[1], Event::Jump { from: 9, to: 30 });
}

#[test]
fn a_custom_element_can_keep_state_on_the_token() {
    let key = Custom(|_| Effect::Nothing, Some(PowerUp::Key));
    let door = Custom(
        |it| {
            if it.token.holds(PowerUp::Key) { Effect::Spend(PowerUp::Key) } else { Effect::Jump(0) }
        },
        None,
    );
    let draft = Draft::new(30).element(1, key).element(4, door);
    assert_eq!(played(draft, 2, &[1, 4, 3]).position().tokens(), [Token::on(4), Token::on(0)]);
}

#[test]
fn a_loop_of_custom_jumps_is_refused() {
    let faults = Draft::new(30)
        .ladder(3, 9)
        .element(9, Custom(|_| Effect::Jump(3), None))
        .check()
        .unwrap_err();
    assert!(faults[0].cause().to_string().contains("loop"), "{faults}");
}

#[test]
fn a_custom_element_is_refused_when_saving() {
    let error =
        serde_json::to_string(&Draft::new(30).element(9, Custom(|_| Effect::Nothing, None)))
            .unwrap_err();
    assert!(error.to_string().contains("gadget on 9"), "{error}");
}
