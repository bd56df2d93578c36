// Generated from snl_room::wire by: UPDATE_TYPES=1 cargo test -p snl-room --lib typescript

/** A board file's keys. */
export type Setup = { name?: string, cells: number, snakes: number[][], ladders: number[][], dice: string, weights?: number[], rules: Record<string, unknown>, labels?: Record<string, string>, [key: string]: unknown };

/** One thing that happened during a roll. */
export type RollEvent = { type: string, from?: number, to?: number, seat?: number, cell?: number, die?: number, steps?: number, right?: boolean, place?: number, [key: string]: unknown };

/** What one roll did. */
export type Roll = { seat: number, dice: number[], from: number, to: number, positions: number[], events: RollEvent[] };

export type Colour = "red" | "blue" | "green" | "yellow" | "purple" | "orange" | "cyan" | "pink";

export type Level = "perfect" | "easy";

/**
 * A game after `seq` events.
 */
export type State = {
/**
 * The events so far.
 */
seq: number,
/**
 * How far the game is.
 */
status: Status,
/**
 * The seat to roll.
 */
next: number | null,
/**
 * Each seat's cell.
 */
positions: Array<number>,
/**
 * Each seat's power-ups.
 */
held: string[][],
/**
 * The seats that will miss their next turn.
 */
owing: Array<number>,
/**
 * What the roll under way waits for.
 */
pending: Pending | null,
/**
 * The last roll's question, until the dice are thrown again.
 */
answered: Answered | null,
/**
 * Seats in finishing order.
 */
places: Array<number>,
/**
 * The players, by seat.
 */
players: Array<Player>,
/**
 * The open request to undo.
 */
undo: UndoRequest | null,
/**
 * Whether the host ended the game, so that places went by cell.
 */
ended_early: boolean,
/**
 * Whether it is played on one device, whose key does everything.
 */
on_device: boolean,
/**
 * How the throws follow from the secret: 1 or 2.
 */
dice_version: number,
/**
 * The hash of the players' names and nonces, once a game with version 2 dice has started.
 */
lineup: string | null,
/**
 * The SHA-256 of the dice's secret, in hexadecimal.
 */
commitment: string,
/**
 * The dice's secret, once the game is finished.
 */
secret: string | null,
/**
 * The id of the next game.
 */
rematch: string | null, };

/**
 * How far a game is.
 */
export type Status = "waiting" | "in_progress" | "finished";

/**
 * Whoever holds a seat.
 */
export type Player = {
/**
 * Their id.
 */
id: number,
/**
 * Their name.
 */
name: string,
/**
 * Their token's colour.
 */
colour: Colour,
/**
 * Who rolls for them.
 */
control: Control,
/**
 * Their share of the dice's randomness.
 */
nonce: string,
/**
 * A computer's level, if it was given one.
 */
level?: Level | null, };

/**
 * Who rolls for a seat.
 */
export type Control = "person" | "computer" | "stand_in" | "left";

/**
 * What a roll waits for.
 */
export type Pending = { "type": "pick",
/**
 * The faces.
 */
dice: number[], } | { "type": "question",
/**
 * The question. It is empty where someone asks one aloud.
 */
text: string,
/**
 * The answers to choose from, if it is multiple choice.
 */
choices: Array<string>,
/**
 * How it is answered.
 */
form: Form,
/**
 * The faces.
 */
dice: number[],
/**
 * The cell that asks it.
 */
cell: number, };

/**
 * How a question is answered. The host may judge any of them aloud.
 */
export type Form = "choices" | "typed" | "spoken";

/**
 * A question that has been answered, and so has no secret left.
 */
export type Answered = {
/**
 * Who was asked.
 */
seat: number,
/**
 * The cell that asked.
 */
cell: number,
/**
 * The question.
 */
text: string,
/**
 * Its right answers.
 */
answers: Array<string>,
/**
 * What they typed or chose.
 */
given: string | null,
/**
 * The verdict.
 */
right: boolean,
/**
 * Whether they passed.
 */
passed: boolean, };

/**
 * A request to undo that awaits votes.
 */
export type UndoRequest = {
/**
 * The event that opened it, which votes must name.
 */
seq: number,
/**
 * Who asked.
 */
seat: number,
/**
 * How many rolls would be taken back.
 */
rolls: number,
/**
 * The seats that have yet to agree.
 */
waiting: Array<number>, };

/**
 * Any message from the server.
 */
export type Message = Event | Notice;

/**
 * One stored change to a game.
 */
export type Event = {
/**
 * Its number, from 1.
 */
seq: number,
/**
 * The same as a sentence, without a full stop.
 */
text: string,
/**
 * Further sentences to announce, such as who has won.
 */
news?: Array<string>,
/**
 * The new state, with everything but a roll.
 */
state?: State | null, } & ({ "type": "join",
/**
 * Where.
 */
seat: number, } | { "type": "leave",
/**
 * Where they sat.
 */
seat: number,
/**
 * Whether someone else took the seat from them.
 */
removed?: boolean, } | { "type": "start" } | { "type": "shuffle" } | { "type": "pending",
/**
 * Whose roll.
 */
seat: number,
/**
 * The cells that the token hops on to reach a question.
 */
hops: Array<number>, } | { "type": "roll" } & Rolled & Roll | { "type": "overrule" } & Rolled & Roll | { "type": "end" } | { "type": "undo_asked",
/**
 * By whom.
 */
seat: number, } | { "type": "undo_agreed",
/**
 * From whom.
 */
seat: number, } | { "type": "undo_refused",
/**
 * By whom.
 */
seat: number, } | { "type": "undo",
/**
 * How many complete ones.
 */
rolls: number, } | { "type": "hand_over",
/**
 * For whom.
 */
seat: number, } | { "type": "take_back",
/**
 * For whom.
 */
seat: number, } | { "type": "rematch" });

/**
 * The kinds of [`Event`].
 */
export type EventKind = { "type": "join",
/**
 * Where.
 */
seat: number, } | { "type": "leave",
/**
 * Where they sat.
 */
seat: number,
/**
 * Whether someone else took the seat from them.
 */
removed?: boolean, } | { "type": "start" } | { "type": "shuffle" } | { "type": "pending",
/**
 * Whose roll.
 */
seat: number,
/**
 * The cells that the token hops on to reach a question.
 */
hops: Array<number>, } | { "type": "roll" } & Rolled & Roll | { "type": "overrule" } & Rolled & Roll | { "type": "end" } | { "type": "undo_asked",
/**
 * By whom.
 */
seat: number, } | { "type": "undo_agreed",
/**
 * From whom.
 */
seat: number, } | { "type": "undo_refused",
/**
 * By whom.
 */
seat: number, } | { "type": "undo",
/**
 * How many complete ones.
 */
rolls: number, } | { "type": "hand_over",
/**
 * For whom.
 */
seat: number, } | { "type": "take_back",
/**
 * For whom.
 */
seat: number, } | { "type": "rematch" };

/**
 * A roll, and what it changed in the [`State`].
 */
export type Rolled = {
/**
 * The mover's name.
 */
player: string,
/**
 * The cells that the token hops on before any jump.
 */
hops: Array<number>,
/**
 * Each seat's power-ups.
 */
held: string[][],
/**
 * The seats that will miss their next turn.
 */
owing?: Array<number>,
/**
 * Its question, if it asked one.
 */
answered?: Answered | null,
/**
 * Whether the game goes on.
 */
status: Status,
/**
 * The seat to roll.
 */
next: number | null,
/**
 * Seats in finishing order.
 */
places: Array<number>,
/**
 * The dice's secret, with the last roll.
 */
secret?: string | null, };

/**
 * A message that is not stored and has no `seq`.
 */
export type Notice = { "type": "presence" } & Presence | { "type": "offers" } & Offers | { "type": "error" } & Refusal | { "type": "pong" };

/**
 * Who has the game open, and whether it has waited too long.
 */
export type Presence = {
/**
 * The players who are there.
 */
players: Array<number>,
/**
 * Whether the host is.
 */
host: boolean,
/**
 * Whether nobody has moved for so long that any player may move things on.
 */
stalled: boolean, };

/**
 * All that the holder of some keys may do, now or soon.
 */
export type Offers = {
/**
 * The `seq` of the state that this is about.
 */
at: number,
/**
 * Whose keys they are.
 */
you: You,
/**
 * What the game is waiting for, as a sentence.
 */
note: string,
/**
 * The right answers to the question that waits. Only the host gets them.
 */
answers?: Array<string>,
/**
 * The requests that would be carried out, the likeliest first.
 */
offers: Array<Offer>, };

/**
 * Who is at a device.
 */
export type You = {
/**
 * Whether the host is.
 */
host: boolean,
/**
 * The players who are, in seat order.
 */
players: Array<number>, };

/**
 * One request, ready to send.
 */
export type Offer = {
/**
 * Names it within the list. It stays the same for as long as the offer means the same.
 */
id: string,
/**
 * Words for its button.
 */
label: string,
/**
 * Whom it is about.
 */
player?: number | null,
/**
 * The seconds until it is allowed, if it is not yet.
 */
wait?: number | null,
/**
 * For a pick: where it leads.
 */
landing?: Landing | null, } & ({ "action": "players", "body": Join } | { "action": "computers", "body": Computer } | { "action": "remove", "body": Target } | { "action": "shuffle", "body": Record<symbol, never> } | { "action": "start", "body": Record<symbol, never> } | { "action": "roll", "body": Seen } | { "action": "pick", "body": Pick } | { "action": "answer", "body": Answer } | { "action": "pass", "body": Seen } | { "action": "overrule", "body": Overrule } | { "action": "undo", "body": Seen } | { "action": "vote", "body": Vote } | { "action": "hand-over", "body": Target } | { "action": "take-back", "body": OwnSeat } | { "action": "leave", "body": OwnSeat } | { "action": "end", "body": Record<symbol, never> } | { "action": "rematch", "body": Record<symbol, never> });

/**
 * Where a die would take the token.
 */
export type Landing = {
/**
 * The cell that it would walk to. None if it would not move.
 */
lands: number | null,
/**
 * Where it would rest, or be asked a question.
 */
to: number, };

/**
 * A request to change a game: the last part of its path, and its body.
 */
export type Action = { "action": "players", "body": Join } | { "action": "computers", "body": Computer } | { "action": "remove", "body": Target } | { "action": "shuffle", "body": Record<symbol, never> } | { "action": "start", "body": Record<symbol, never> } | { "action": "roll", "body": Seen } | { "action": "pick", "body": Pick } | { "action": "answer", "body": Answer } | { "action": "pass", "body": Seen } | { "action": "overrule", "body": Overrule } | { "action": "undo", "body": Seen } | { "action": "vote", "body": Vote } | { "action": "hand-over", "body": Target } | { "action": "take-back", "body": OwnSeat } | { "action": "leave", "body": OwnSeat } | { "action": "end", "body": Record<symbol, never> } | { "action": "rematch", "body": Record<symbol, never> };

/**
 * Asks for a seat.
 */
export type Join = {
/**
 * The name.
 */
name: string,
/**
 * The colour; by default the first that is free.
 */
colour: Colour | null,
/**
 * A person's share of the dice's randomness.
 */
nonce: string | null, };

/**
 * Asks for a computer player.
 */
export type Computer = {
/**
 * Its name, if it is not to choose one.
 */
name: string | null,
/**
 * Its colour; by default the first that is free.
 */
colour: Colour | null,
/**
 * How well it picks a die.
 */
level: Level | null, };

/**
 * Names the player to remove or to hand over.
 */
export type Target = {
/**
 * Their id.
 */
player: number, };

/**
 * Asks to roll, to pass or to undo.
 */
export type Seen = {
/**
 * The last state or event that the client saw.
 */
seq: number, };

/**
 * Picks a die.
 */
export type Pick = {
/**
 * The last state or event that the client saw.
 */
seq: number,
/**
 * Which die, from 1.
 */
die: number, };

/**
 * Holds either the mover's answer or the host's verdict.
 */
export type Answer = {
/**
 * The last state or event that the client saw.
 */
seq: number,
/**
 * What the mover typed or chose. Nothing but spaces is a pass.
 */
answer?: string | null,
/**
 * The host's verdict.
 */
right?: boolean | null, };

/**
 * Changes the verdict on the last answer.
 */
export type Overrule = {
/**
 * The last state or event that the client saw.
 */
seq: number,
/**
 * The new verdict.
 */
right: boolean, };

/**
 * Answers a request to undo.
 */
export type Vote = {
/**
 * The request's `seq`.
 */
seq: number,
/**
 * Yes or no.
 */
agree: boolean, };

/**
 * Names one of the asker's seats.
 */
export type OwnSeat = {
/**
 * The player's id, which the holder of one seat may leave out.
 */
player?: number | null, };

/**
 * Asks for a game on one device, which starts at once.
 */
export type Play = {
/**
 * The set-up, as for any new game.
 */
setup: object,
/**
 * Who plays, in seat order.
 */
players: Array<Seating>,
/**
 * Whether to seat them in a random order instead.
 */
shuffle?: boolean, };

/**
 * A player of a game on one device.
 */
export type Seating = {
/**
 * Their name. Without one they get a number, or a computer's name.
 */
name?: string,
/**
 * Their colour; by default the first that is free.
 */
colour?: Colour | null,
/**
 * Whether the computer plays.
 */
computer?: boolean,
/**
 * How well a computer picks a die.
 */
level?: Level | null, };

/**
 * A message from a client over its socket.
 */
export type ClientMessage = { "type": "hello",
/**
 * The keys that it holds.
 */
keys: Array<string>,
/**
 * Whether to send [`Offers`](super::Offers) too.
 */
offers: boolean, } | { "type": "roll",
/**
 * The last state or event that the client saw.
 */
seq: number,
/**
 * The mover's key.
 */
key: string, } | { "type": "ping" };

/**
 * A new game.
 */
export type Created = {
/**
 * Its id.
 */
id: string,
/**
 * Its host's key. Only the first to ask for a rematch gets one.
 */
host_key?: string | null,
/**
 * What was passed over in the set-up.
 */
warnings?: Array<string>,
/**
 * For the host of a rematch with a lobby: the names of the people to wait for.
 */
expected?: Array<string>, };

/**
 * A seat that was taken.
 */
export type Joined = {
/**
 * Where it is for now.
 */
seat: number,
/**
 * The player's id.
 */
id: number,
/**
 * The key that holds it.
 */
key: string, };

/**
 * A set-up with its rules in words.
 */
export type Described = {
/**
 * A board file's keys. Only the host gets the questions.
 */
setup: Setup,
/**
 * One sentence a rule.
 */
rules: Array<string>,
/**
 * The board in words, a sentence for each kind of cell.
 */
words: Array<string>,
/**
 * Whether players are asked questions.
 */
asks: boolean, };

/**
 * Who is likely to win.
 */
export type Chances = {
/**
 * The state that this is about.
 */
seq: number,
/**
 * Each seat's chance to finish first, if it can be had.
 */
win: Array<number> | null,
/**
 * The same as whole percentages, such as "52%" and "<1%".
 */
text: Array<string>,
/**
 * False if it comes from a simulation.
 */
exact: boolean, };

/**
 * The better die to pick.
 */
export type Hint = {
/**
 * The state that this is about.
 */
seq: number,
/**
 * Which die, from 1.
 */
die: number,
/**
 * The turns that it saves on average.
 */
saves: number,
/**
 * The same as a sentence.
 */
text: string, };

/**
 * The link to a game.
 */
export type Share = {
/**
 * The link.
 */
url: string,
/**
 * Whether it works only on the server's own machine.
 */
loopback: boolean, };

/**
 * Why a request was not carried out.
 */
export type Refusal = {
/**
 * For programs.
 */
error: Code,
/**
 * For people.
 */
message: string,
/**
 * The state that the request was in conflict with.
 */
state?: State | null,
/**
 * The seconds after which it would be allowed, if waiting helps.
 */
wait?: number | null, };

/**
 * The stable name of a [`Refusal`].
 */
export type Code = "bad_request" | "bad_setup" | "bad_player" | "no_key" | "wrong_key" | "not_allowed" | "no_game" | "not_found" | "wrong_method" | "too_slow" | "too_large" | "stale" | "not_your_turn" | "pending" | "not_pending" | "removed" | "key_reused" | "not_started" | "started" | "finished" | "not_finished" | "full" | "no_players" | "no_undo" | "no_change" | "too_long" | "rate_limited" | "busy" | "store_failed" | "unknown";

/**
 * The answers that people gave and that still stand.
 */
export type Report = {
/**
 * Each person or team, those with a place first and then by cell.
 */
teams: Array<TeamReport>,
/**
 * Each question that was asked, the most missed first.
 */
questions: Array<QuestionReport>, };

/**
 * How one seat did.
 */
export type TeamReport = {
/**
 * Their seat.
 */
seat: number,
/**
 * Their name.
 */
name: string,
/**
 * Their token's colour.
 */
colour: Colour,
/**
 * Where their token is.
 */
cell: number,
/**
 * Their place, from 1, if they have one.
 */
place: number | null,
/**
 * How many questions they were asked.
 */
asked: number,
/**
 * How many they answered rightly.
 */
right: number,
/**
 * The others, in the order of asking.
 */
missed: Array<Miss>, };

/**
 * A wrong answer or a pass.
 */
export type Miss = {
/**
 * The question.
 */
text: string,
/**
 * Its right answers.
 */
answers: Array<string>,
/**
 * What they typed or chose.
 */
given: string | null,
/**
 * Whether they passed.
 */
passed: boolean, };

/**
 * How one question went.
 */
export type QuestionReport = {
/**
 * The question.
 */
text: string,
/**
 * Its right answers.
 */
answers: Array<string>,
/**
 * How often it was asked.
 */
asked: number,
/**
 * How often it was missed.
 */
missed: number, };
