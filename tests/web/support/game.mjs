// What the manual's code takes from the reader's game.
import { readFileSync, writeFileSync } from 'node:fs';

import { bake, house } from './house.mjs';

export const navMesh = bake(house());
export const presetText = readFileSync('dog.json', 'utf8');

/** @type {(name: string, contents: string | Uint8Array) => void} */
export const save = writeFileSync;
