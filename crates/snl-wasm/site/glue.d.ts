// The module that wasm-bindgen writes for `Engine` in src/lib.rs.

export function initSync(options: { module: WebAssembly.Module }): void;
export class Engine {
  call(call: string, body: Uint8Array): string;
}
