import { inflateSync } from 'fflate';
import { createRuntime, packed } from 'kite:runtime';

import { Answers } from './answers.js';
import type { Kite } from './api.js';
import { KiteError } from './errors.js';
import { Heap } from './heap.js';
import { NavMeshGround } from './navmesh_ground.js';
import { readParameters } from './parameters.js';
import { Preset } from './preset.js';
import { TileGround } from './tile_ground.js';
import { World } from './world.js';

// The WebAssembly is inside this script, since a page opened from file:// can fetch nothing.
async function startRuntime(): Promise<Heap> {
  const module = await WebAssembly.compile(
    inflateSync(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))),
  );
  return new Promise((resolve, reject) => {
    createRuntime({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      },
    })
      .then((runtime) => {
        resolve(new Heap(runtime));
      })
      .catch(reject);
  });
}

export async function loadKite(): Promise<Kite> {
  const heap = await startRuntime();
  const answers = new Answers(heap);
  const parameters = readParameters(heap);
  return {
    version: heap.text(heap.c._kite_version()),
    parameters,
    KiteError,
    selfCheck: () => heap.c._kite_self_check(),
    createPreset(json) {
      const preset = new Preset(heap, parameters);
      return json === undefined ? preset : preset.load(json);
    },
    createWorld: () => new World(heap, answers),
    createTileGround: (grid) => new TileGround(heap, grid),
    createNavMeshGround: (navMesh, options) => new NavMeshGround(heap, navMesh, options),
  };
}
