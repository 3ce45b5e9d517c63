// Small things that most tests need.
import assert from 'node:assert/strict';

import loadKite from 'kite-follow';

export const TICK = 1 / 60;
export const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Also watches its memory, and can deny it more, as a browser may. */
export async function loadWatched() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    ({ memory } = instance.exports);
    return instance;
  };
  const stopGrowth = () => {
    memory.grow = () => {
      throw new RangeError('no more');
    };
  };
  try {
    return { kite: await loadKite(), bytesTaken: () => memory.buffer.byteLength, stopGrowth };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}

export function seeded(seed) {
  let state = seed * 7919 + 1;
  return (below = 1) => {
    state = (state * 48271) % 2147483647;
    return (below * state) / 2147483647;
  };
}

/** A player at the origin with one follower. `walk` takes them along +x, and gives the events. */
export function pair(kite, { preset, ground } = {}) {
  const world = kite.createWorld();
  if (ground) world.setGround(ground);
  const pose = { x: 0, y: 0, facing: 0 };
  const player = world.addPlayer(pose);
  const follower = player.addFollower(preset);
  function walk(seconds, speed = 1.5, more = {}) {
    const events = [];
    for (let tick = 0; tick < seconds / TICK; ++tick) {
      pose.x += speed * TICK;
      player.setPose({ ...pose, ...more });
      world.step(TICK);
      events.push(...world.events());
    }
    return events;
  }
  return { world, player, follower, pose, walk };
}

export const openGround = {
  sweep: () => ({ share: 1 }),
  nearest: (point) => point,
  route: (from, to) => ({ status: 'found', corners: [to], length: gap(from, to) }),
};

export function refuses(call, code, message) {
  assert.throws(call, { name: 'KiteError', code, message });
}
