// What tools/pack.mjs makes of Emscripten's output.
declare module 'kite:runtime' {
  /** The WebAssembly, deflated and then in base64. */
  export const packed: string;
  export function createRuntime(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import('./heap.js').Runtime>;
}
