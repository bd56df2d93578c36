// Requests to the server, and the shapes that it sends. docs/protocol.md describes both.

import { pause, setText } from "./dom.js";

/**
 * @typedef {{id: number, name: string, colour: string,
 *   control: "person" | "computer" | "stand_in" | "left"}} Player
 * @typedef {{status: "waiting" | "in_progress" | "finished", next: number | null,
 *   positions: number[], held: string[][], places: number[]}} Position
 * @typedef {Position & {seq: number, players: Player[], commitment: string,
 *   undo: {seq: number, seat: number, rolls: number, waiting: number[]} | null,
 *   secret: string | null, rematch: string | null}} State
 * @typedef {{type: string, from?: number, to?: number, seat?: number}} Happening
 * @typedef {Position & {type: "roll", seq: number, text: string, seat: number, dice: number[],
 *   hops: number[], events: Happening[], secret?: string}} Roll
 * @typedef {{type: string, seq: number, text: string, state: State, rolls?: number}} Change
 * @typedef {Roll | Change} GameEvent
 * @typedef {{players: number[], host: boolean, stalled: boolean}} Presence
 * @typedef {{name?: string, cells: number, snakes: number[][], ladders: number[][],
 *   shields: number[], boosts: number[], dice: string, weights?: number[],
 *   rules: Record<string, unknown>}} Setup
 * @typedef {{setup: Setup, rules: string[], warnings?: string[]}} Described
 * @typedef {{svg: string, width: number, height: number, cell_size: number,
 *   centres: [number, number][], bay: [number, number, number, number] | null,
 *   jumps: {from: number, to: number, path: string}[]}} Picture
 */

/** A request that failed, with a message for people. */
export class Refusal extends Error {
  /**
   * @param {string} code The server's, or `unreachable`.
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** Whether the same request may succeed in a moment. */
  get passing() {
    return ["unreachable", "rate_limited", "busy", "store_failed"].includes(this.code);
  }
}

/**
 * @template T
 * @param {string} path Under /api.
 * @param {RequestInit} options
 * @returns {Promise<T>}
 */
async function request(path, options) {
  let response;
  let reply;
  try {
    response = await fetch(`/api${path}`, { ...options, signal: AbortSignal.timeout?.(30_000) });
    reply = await response.json();
  } catch {
    throw new Refusal("unreachable", "The server does not answer. Try again in a moment.");
  }
  if (response.ok) return reply;
  throw new Refusal(
    reply.error,
    reply.message.replace(/^./, (/** @type {string} */ first) => first.toUpperCase()),
  );
}

/**
 * Reads something, and keeps trying while the server is away.
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export async function get(path) {
  for (let wait = 1000; ; wait = Math.min(2 * wait, 8000)) {
    try {
      return await request(path, { cache: "no-cache" });
    } catch (error) {
      if (!(error instanceof Refusal && error.passing)) throw error;
      await pause(wait);
    }
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object} body A file goes as it is, and anything else as JSON.
 * @param {string} [key]
 * @returns {Promise<T>}
 */
export function post(path, body = {}, key = undefined) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (body instanceof Blob) return request(path, { method: "POST", headers, body });
  headers.set("Content-Type", "application/json");
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** @type {number | undefined} */
let clearing;

/**
 * Shows what went wrong, until the next action or for a while.
 * @param {unknown} problem
 */
export function report(problem) {
  setText("problem", problem instanceof Error ? problem.message : String(problem));
  clearTimeout(clearing);
  clearing = setTimeout(() => setText("problem", ""), 12_000);
}

/**
 * Makes a handler that runs `action` once at a time, and reports its failure.
 * @param {() => unknown} action
 * @returns {(event: Event) => Promise<void>}
 */
export function acting(action) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    setText("problem", "");
    try {
      await action();
    } catch (error) {
      // The events will show what came first.
      if (!(error instanceof Refusal && error.code === "stale")) report(error);
    }
    busy = false;
  };
}

const DOUBLE_TAP = 700;
let lastTap = -DOUBLE_TAP;

/**
 * As `acting`, for buttons where the second half of a double tap would do harm.
 * @param {() => unknown} action
 */
export function actingOnce(action) {
  return acting(() => {
    if (performance.now() - lastTap < DOUBLE_TAP) return undefined;
    lastTap = performance.now();
    return action();
  });
}
