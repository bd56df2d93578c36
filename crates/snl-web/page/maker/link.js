// A board in a link: its JSON, deflated, in base64url. No server ever sees a fragment.

export const LINK_PREFIX = "board=";
/** Longer links are cut by some mail and chat programs. */
export const MOST_LINK_LENGTH = 8000;
/** What a fragment may unpack to. */
const MOST_BYTES = 4 << 20;

/** @param {object} setup */
export async function toFragment(setup) {
  const json = new Blob([JSON.stringify(setup)]).stream();
  const packed = new Response(json.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Rejects if the link was cut or changed: the deflate format ends with a checksum.
 * @param {string} fragment
 * @returns {Promise<object>} Unchecked.
 */
export async function fromFragment(fragment) {
  // A link at the end of a sentence often brings the full stop with it.
  const [text = ""] = fragment.slice(LINK_PREFIX.length).match(/^[\w-]*/) ?? [];
  const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("the link unpacks to too much");
      output.enqueue(chunk);
    },
  });
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json.pipeThrough(bounded)).json();
}
