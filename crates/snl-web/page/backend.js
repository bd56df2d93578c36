// The one way to the back end, here `snl serve`. The static site's build swaps this module for one
// that asks a worker, with the same paths and JSON. Nothing else fetches or opens a socket.

/** Whether other devices can join a game. */
export const canInvite = true;

/** Whether a game has an address of its own, /g/ID. Otherwise every route is in the fragment. */
export const hasGamePaths = true;

/** @type {((setup: object) => Promise<void>) | undefined} Downloads one web page that plays a board. */
export const saveAsPage = undefined;

/**
 * Rejects if there is no reply.
 * @param {"GET" | "POST"} method
 * @param {string} path Under /api, with its query.
 * @param {{body?: string | Blob, key?: string, headers?: Record<string, string>,
 *   signal?: AbortSignal}} options
 * @returns {Promise<Response>}
 */
export function request(method, path, { body, key, headers, signal }) {
  if (key) headers = { ...headers, Authorization: `Bearer ${key}` };
  return fetch(`/api${path}`, { method, body, headers, signal, cache: "no-cache" });
}

/**
 * Opens a game's events. Nothing is heard before this returns, or after `close`.
 * @param {string} game
 * @param {number} after
 * @param {{language: string, onOpen(): void, onMessage(message: unknown): void,
 *   onClose(): void}} listener
 * @returns {{send(message: object): void, close(): void}}
 */
export function watch(game, after, { language, onOpen, onMessage, onClose }) {
  const server = location.origin.replace("http", "ws");
  const query = `after=${after}&language=${language}`;
  const socket = new WebSocket(`${server}/api/games/${game}/events?${query}`);
  socket.onopen = onOpen;
  socket.onclose = onClose;
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
