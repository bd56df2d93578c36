// Generated from snl-studio by: UPDATE_TYPES=1 cargo test -p snl-studio --lib

import type { Setup as Keys } from "./protocol.js";

export type Question = { text: string, answers?: string[], wrong?: string[] };

export type Setup = Keys & { columns?: number, skill?: number, language?: string, questions?: Question[] };

export type Picture = import("./base/picture.js").Picture & { heat: { highest: number, colours: string[] } | null };

export type Kit = { width_mm: number, height_mm: number, pages: { part: string, svg: string }[], small_labels: number[] };

/**
 * A built-in board.
 */
export type BoardEntry = {
/**
 * What to ask for.
 */
name: string, title: string,
/**
 * One line for a menu.
 */
about: string, setup: Setup, };

/**
 * All that a set-up or an order can be made of, with the defaults and limits.
 */
export type Choices = { kinds: Array<Kind>, options: Array<RuleChoice>, dice: Array<string>, seconds_a_turn: number, skill: number, most_players: number, most_cells: number, most_minutes: number,
/**
 * Sheets across.
 */
most_poster: number, };

/**
 * A kind of cell.
 */
export type Kind = { name: string,
/**
 * Its list in a set-up.
 */
key: string,
/**
 * What an entry of that list holds besides its cell.
 */
field: "none" | "end" | "steps", title: string, rule: string,
/**
 * One `<svg>` element, as on the board.
 */
sign: string,
/**
 * The sign's outline, in a box of 24 by 24.
 */
path: string, colour: string, };

/**
 * An option, with values as a set-up's `rules` hold them. Null means leaving the key out.
 */
export type RuleChoice = { key: string, title: string, help: string, default: unknown, values: Array<RuleValue>, };

export type RuleValue = { value: unknown, title: string, };

/**
 * A set-up, and the same in words.
 */
export type Described = {
/**
 * A board file's keys.
 */
setup: Setup,
/**
 * One sentence a rule.
 */
rules: Array<string>,
/**
 * What lies on the board.
 */
words: Array<string>,
/**
 * Whether players are asked questions.
 */
asks: boolean, };

/**
 * A set-up that can be played.
 */
export type Preview = { picture: Picture,
/**
 * A board file's keys.
 */
setup: Setup,
/**
 * One sentence a rule.
 */
rules: Array<string>,
/**
 * What lies on the board.
 */
words: Array<string>,
/**
 * Whether players are asked questions.
 */
asks: boolean, length: Length | null,
/**
 * Each seat's chance to finish first.
 */
win: Array<number> | null,
/**
 * The same as percentages that add up.
 */
shares: Array<string> | null,
/**
 * Why something is missing.
 */
note?: string, };

/**
 * A set-up that is being made, and may have faults.
 */
export type Review = {
/**
 * Null if the board's size is impossible.
 */
picture: Picture | null, faults: Array<Fault>,
/**
 * The cells whose labels would print too small to read.
 */
small_labels: Array<number>,
/**
 * Only from `/effects`, the largest first.
 */
effects: Array<Effect>,
/**
 * A board file's keys.
 */
setup: Setup,
/**
 * One sentence a rule.
 */
rules: Array<string>,
/**
 * What lies on the board.
 */
words: Array<string>,
/**
 * Whether players are asked questions.
 */
asks: boolean, length: Length | null,
/**
 * Each seat's chance to finish first.
 */
win: Array<number> | null,
/**
 * The same as percentages that add up.
 */
shares: Array<string> | null,
/**
 * Why something is missing.
 */
note?: string, };

/**
 * How long a set-up's games last.
 */
export type Length = {
/**
 * The mean round in which someone finishes.
 */
rounds: number,
/**
 * The whole game, on average.
 */
minutes: number,
/**
 * One game in ten takes fewer minutes than this.
 */
shortest: number,
/**
 * One game in ten takes more minutes than this.
 */
longest: number,
/**
 * False if it comes from a simulation.
 */
exact: boolean, };

/**
 * What one jump does to one token's game.
 */
export type Effect = { kind: string, from: number, to: number,
/**
 * The turns that it adds. Null if without it a token might never finish.
 */
turns: number | null, };

/**
 * One thing that is wrong with a set-up.
 */
export type Fault = {
/**
 * The cell that it is on, which may be off the board.
 */
cell: number | null,
/**
 * The question that it is in, from 0.
 */
question: number | null,
/**
 * The set-up's key that it is in.
 */
key: string | null,
/**
 * What is wrong, and how to mend it.
 */
message: string, };

/**
 * A board that was read from files.
 */
export type BoardRead = {
/**
 * What was passed over.
 */
warnings: Array<string>,
/**
 * False if the files did not say how many cells there are.
 */
gives_size: boolean,
/**
 * A board file's keys.
 */
setup: Setup,
/**
 * One sentence a rule.
 */
rules: Array<string>,
/**
 * What lies on the board.
 */
words: Array<string>,
/**
 * Whether players are asked questions.
 */
asks: boolean, };

export type QuestionsRead = { questions: Question[],
/**
 * A sentence for each one that cannot be played.
 */
left_out: Array<string>, };

export type LabelsRead = {
/**
 * By cell.
 */
labels: Record<string, string>, };

/**
 * A board as a file.
 */
export type BoardFile = { name: string, text: string, };
