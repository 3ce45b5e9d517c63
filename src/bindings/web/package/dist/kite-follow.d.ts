// For require(), and for the global that a script tag gives.
import type { Kite } from './types/src/types.js';

/** Each call gives a Kite with memory of its own. A game needs one. */
declare function loadKite(): Promise<Kite>;
declare namespace loadKite {
  export { loadKite as default };
}
export = loadKite;
export as namespace loadKite;
