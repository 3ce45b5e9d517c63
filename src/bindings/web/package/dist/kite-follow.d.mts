import type { Kite } from './types/src/types.js';

export * from './types/src/types.js';

/** Each call gives a Kite with memory of its own. A game needs one. */
export default function loadKite(): Promise<Kite>;
