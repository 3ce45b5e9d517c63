// The package holds the WebAssembly once, in the plain script, which leaves its loader here.
import './kite-follow.js';

export default globalThis[Symbol.for('kite-follow')];
