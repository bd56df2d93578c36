// Requests to the back end, in the reader's language. docs/protocol.md describes them.

import { request } from "../backend.js";
import { pause } from "./dom.js";
import { store } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("../protocol.js").Setup} Setup */
/** @typedef {{key?: string, signal?: AbortSignal, idempotencyKey?: string}} Options */

const PATIENCE = 15_000;

/** A request that failed, with a message for people. */
export class Refusal extends Error {
  /** @param {{error: string, message: string, faults?: {message: string}[], [key: string]: unknown}} reply */
  constructor(reply) {
    super(reply.message.replace(/^./gm, (first) => first.toUpperCase()));
    /** The back end's, or `unreachable`. */
    this.code = reply.error;
    this.reply = reply;
  }

  /** Whether the same request may succeed in a moment. */
  get passing() {
    return ["unreachable", "rate_limited", "busy", "store_failed"].includes(this.code);
  }
}

/**
 * Sends a request once. The reply is JSON, or with `as: "blob"` a file.
 * @template T
 * @param {"GET" | "POST"} method
 * @param {string} path Under /api.
 * @param {Options & {body?: object, as?: "json" | "blob"}} options A Blob is sent as it is, and
 *   any other body as JSON.
 * @returns {Promise<T>}
 */
export async function send(method, path, { body, key, signal, idempotencyKey, as = "json" } = {}) {
  const language = `${path.includes("?") ? "&" : "?"}language=${store.state.language}`;
  const isJson = body && !(body instanceof Blob);
  let response;
  let reply;
  try {
    response = await request(method, /[?&]language=/.test(path) ? path : path + language, {
      body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      key,
      headers: {
        ...(isJson && { "Content-Type": "application/json" }),
        ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
      },
      signal: AbortSignal.any([AbortSignal.timeout(PATIENCE), ...(signal ? [signal] : [])]),
    });
    reply = await response[response.ok ? as : "json"]();
  } catch {
    signal?.throwIfAborted();
    throw new Refusal({ error: "unreachable", message: say("page-no-answer") });
  }
  signal?.throwIfAborted();
  if (response.ok) return reply;
  throw new Refusal(reply);
}

/**
 * Tries again while the back end is away, and says that it is.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {number} tries
 */
export async function retrying(attempt, tries = Number.POSITIVE_INFINITY) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof Refusal && error.passing) || ++failures >= tries) throw error;
        if (failures > 1) store.set({ offline: true });
        await pause(Math.min(250 * 2 ** failures, 4000));
      }
    }
  } finally {
    if (failures > 1) store.set({ offline: false });
  }
}

/**
 * Reads something, and keeps trying until it comes or `signal` is aborted.
 * @template T
 * @param {string} path
 * @param {Options & {as?: "json" | "blob"}} options
 * @returns {Promise<T>}
 */
export function get(path, options = {}) {
  return retrying(() => send("GET", path, options));
}

/**
 * @template T
 * @param {string} path
 * @param {object} body
 * @param {Options} options
 * @returns {Promise<T>}
 */
export function post(path, body = {}, options = {}) {
  return send("POST", path, { ...options, body });
}

/** @type {Map<string, string>} The keys of requests that may or may not have been carried out. */
const unanswered = new Map();

/**
 * Posts a request that makes a game or a seat. Until it is answered, sending it again acts once.
 * @template T
 * @param {string} path
 * @param {object} body
 * @param {Options} options
 * @returns {Promise<T>}
 */
export async function postOnce(path, body, options = {}) {
  const name = path + JSON.stringify(body);
  const idempotencyKey = unanswered.get(name) ?? secret();
  unanswered.delete(name);
  try {
    return await retrying(() => post(path, body, { ...options, idempotencyKey }), 3);
  } catch (error) {
    if (error instanceof Refusal && error.passing) unanswered.set(name, idempotencyKey);
    throw error;
  }
}

/** Sixteen random bytes, in hexadecimal. */
export function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
