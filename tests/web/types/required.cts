// Compiled, and never run: the types that require() gets.
import loadKite = require('kite-follow');

export const checked: Promise<number> = loadKite().then((kite) => kite.selfCheck());
