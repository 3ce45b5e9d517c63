// Bad input gets a KiteError, changes nothing, and leaves the module working.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, test } from 'node:test';
import { setTimeout as nextTask } from 'node:timers/promises';
import { inspect } from 'node:util';

import loadKite from 'kite-follow';

import { kiteCommand, textOf } from './support/paths.mjs';
import { loadWatched, openGround, pair, refuses, seeded, TICK } from './support/scene.mjs';

const kite = await loadKite();
after(() => assert.equal(kite.selfCheck(), 0));

const circular = {};
circular.self = circular;
const RUBBISH = [
  undefined,
  null,
  NaN,
  Infinity,
  -1,
  0.5,
  1e300,
  '',
  '1',
  'x\0y',
  true,
  5n,
  Symbol('odd'),
  () => 1,
  {},
  [],
  [null],
  circular,
  Object.create(null),
  new Array(2 ** 32 - 1),
  new Uint8Array(3),
  Promise.resolve(),
];

/** Copies of the value, with rubbish in each place in turn. */
function* spoiled(value) {
  yield* RUBBISH;
  if (![Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value ?? 0))) return;
  for (const key of Object.keys(value)) {
    for (const part of spoiled(value[key])) yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part });
  }
}

test('every method takes rubbish in every argument and field', () => {
  const { world, player, follower, walk } = pair(kite);
  player.keepHistory(1);
  walk(1);
  const saved = world.save();
  const preset = kite.createPreset();
  const grid = { columns: 3, rows: 3, tileSize: 1, bodyRadius: 0.3, isSolid: () => false };
  const tiles = kite.createTileGround(grid);
  const point = { x: 1, y: -1 };
  const place = { ...point, height: 0 };
  const motion = { velocity: point, climbRate: 0, turnRate: 0 };
  const body = { ...place, facing: 0, velocity: point };
  const pose = {
    ...body,
    teleported: false,
    camera: { facing: 0, position: point },
    radius: 1,
    ground: motion,
    attention: point,
  };
  const calls = [
    [
      kite,
      { createPreset: [{ timing: { reaction_delay: 1 } }], createTileGround: [grid], createNavMeshGround: [{}, {}] },
    ],
    [preset, { load: ['{}', { overParent: true }], get: ['distance.min'], set: ['distance.min', 1], slotAt: [0] }],
    [tiles, { nearest: [place, 1], sweep: [place, point], route: [place, place], placeOf: [1, 1], tileOf: [point] }],
    [
      world,
      { addPlayer: [pose], step: [TICK], setGround: [openGround], setTerrain: [{ ...openGround, bakedRadius: 0 }] },
    ],
    [world, { setPeople: [[{ ...place, radius: 1, velocity: point }]], setPointsOfInterest: [[place]] }],
    [world, { restore: [saved], player: [player.id], follower: [follower.id] }],
    [player, { setPose: [pose], addFollower: [kite.createPreset()], keepHistory: [1] }],
    [
      follower,
      { body: [structuredClone(body)], setBody: [body], returnBody: [body], predict: [[1]], setGroundMotion: [motion] },
    ],
    [follower, { setPreset: [kite.createPreset()], blendPreset: [kite.createPreset(), 1], setPlayer: [player] }],
    [follower, { order: [{ kind: 'lead', to: place, via: [place], facing: 0 }] }],
  ];
  const tried = new Set(calls.flatMap(([, methods]) => Object.keys(methods)));
  for (const owner of [world, player, follower]) {
    const takesValues = (name) => name !== 'constructor' && owner[name].length > 0;
    assert.deepEqual(
      Object.getOwnPropertyNames(Object.getPrototypeOf(owner)).filter((name) => takesValues(name) && !tried.has(name)),
      [],
    );
  }

  for (const [owner, name, good] of calls.flatMap(([own, methods]) =>
    Object.entries(methods).map((entry) => [own, ...entry]),
  )) {
    let refusals = 0;
    for (const args of good.flatMap((value, index) => [...spoiled(value)].map((bad) => good.with(index, bad)))) {
      world.setGround(null);
      world.restore(saved);
      const before = world.save();
      try {
        owner[name](...args);
      } catch (error) {
        const call = `${name}(${inspect(args)})`;
        assert.ok(error instanceof kite.KiteError, `${call}: ${error.stack}`);
        assert.equal(Buffer.compare(world.save(), before), 0, call);
        ++refusals;
      }
      world.setGround(null);
      world.step(TICK);
      assert.ok(Number.isFinite(follower.body().x));
    }
    assert.ok(refusals >= RUBBISH.length / 2, name);
  }
});

test('a message names the field, the value and what would be right', () => {
  const { world, player, follower } = pair(kite);
  refuses(
    () => player.setPose({ x: NaN, y: 0, facing: 0 }),
    'value',
    'pose.x is NaN; it should be a number from -1e9 to 1e9',
  );
  refuses(() => world.step('0.1'), 'value', 'seconds is "0.1"; it should be a number from 0 to 1e9');
  refuses(
    () =>
      world.setPeople([
        { x: 0, y: 0, radius: 1 },
        { x: 0, y: 0 },
      ]),
    'value',
    /^people\[1\]\.radius is undefined/,
  );
  refuses(
    () => follower.order({ kind: 'sit' }),
    'value',
    'order.kind is "sit"; it should be one of follow, wait, lead',
  );
  refuses(() => world.setPeople(new Array(1e9)), 'limit', 'people has 1000000000 items; it may have 1048576 at most');
  refuses(() => Array.from({ length: 16 }, () => player.addFollower()), 'limit', /16 followers at most/);
  refuses(() => kite.createPreset(Promise.resolve('{}')), 'value', /a preset file's text/);
  refuses(() => kite.createPreset(' '.repeat(5e7)), 'limit', /1 MB at most/);
  refuses(() => kite.createPreset('['.repeat(1e5)), 'format', /64/);
  refuses(() => kite.createPreset({ version: 99 }), 'version', /version 99/);
  refuses(() => kite.createPreset().get('distance.mn'), 'unknownKey', /distance\.min/);
  refuses(
    () => follower.setPreset(kite.createPreset().set('distance.min', 9)),
    'value',
    /distance.min is 9, above distance.max/,
  );
});

test("a refusal has the native library's words, and writes numbers as it does", () => {
  for (const value of [-0.1, -1 / 3, 123456, 1e5, 1e21, -1.5e-7, -0.0001, -5e-324, 1.7976931348623157e308, 2 ** 63]) {
    const { stderr } = spawnSync(kiteCommand, ['preset', 'show', '--set', `distance.min=${value}`], {
      encoding: 'utf8',
    });
    assert.throws(
      () => kite.createPreset().set('distance.min', value),
      ({ message }) => stderr.includes(message) || assert.fail(`${message}\n${stderr}`),
    );
  }
});

test('things of another world or another Kite are refused', async () => {
  const other = await loadKite();
  const { world, follower } = pair(kite);
  refuses(() => follower.setPlayer(pair(kite).player), 'value', /same world/);
  refuses(() => follower.setPreset(other.createPreset()), 'value', /this Kite's/);
  refuses(
    () => world.setGround(other.createTileGround({ columns: 1, rows: 1, isSolid: () => false })),
    'value',
    /the Kite that made/,
  );
  refuses(() => world.follower('18446744073709551615').body(), 'staleId', /stale/);
});

function damaged(bytes, random) {
  const copy = bytes.slice(0, random() < 0.3 ? random(bytes.length) : bytes.length);
  copy[Math.floor(random(copy.length))] ^= 1 + random(255);
  return copy;
}

test('thousands of damaged saves and presets are refused, and leak nothing', async () => {
  const { kite: own, bytesTaken } = await loadWatched();
  const { world, walk } = pair(own);
  walk(2);
  const [saved, text, preset] = [
    world.save(),
    new TextEncoder().encode(textOf('presets/dog.json')),
    own.createPreset(),
  ];
  const random = seeded(1);
  const before = bytesTaken();
  let refusals = 0;
  for (let round = 0; round < 4000; ++round) {
    assert.throws(() => world.restore(damaged(saved, random)), own.KiteError);
    try {
      preset.load(damaged(text, random));
    } catch (error) {
      assert.ok(error instanceof own.KiteError && error.message !== '');
      ++refusals;
    }
  }
  assert.ok(refusals > 3000);
  assert.deepEqual(world.save(), saved);
  assert.equal(bytesTaken(), before);
  assert.equal(own.selfCheck(), 0);
});

/** A follower that has a wall to go round, and so asks all three questions. */
function askingAll(ground, set = 'setGround') {
  const scene = pair(kite);
  scene.world[set](ground);
  scene.follower.order({ kind: 'wait', to: { x: -9, y: 0 } });
  return scene;
}
const answers = {
  sweep: { share: 0.5, height: 0, normal: { x: 1, y: 0 } },
  nearest: { x: -9, y: 0, height: 0 },
  route: { status: 'found', corners: [{ x: -2, y: 4, height: 0, link: 0 }], length: 9 },
};
const walled = Object.fromEntries(Object.entries(answers).map(([question, answer]) => [question, () => answer]));

for (const question of Object.keys(answers)) {
  test(`a ground's ${question} may throw anything, and the world goes on afterwards`, () => {
    for (const thrown of [new Error('oops'), ...RUBBISH.filter((value) => !Array.isArray(value))]) {
      const fail = () => {
        throw thrown;
      };
      const { world, follower, walk } = askingAll({ ...walled, [question]: fail });
      assert.throws(() => walk(1, 0), {
        code: 'ground',
        cause: thrown,
        message: new RegExp(`^the ground's ${question} failed`),
      });
      world.setGround(openGround);
      walk(12, 0);
      assert.ok(follower.body().x < -8.5);
    }
  });

  test(`a ground's ${question} may answer with rubbish`, () => {
    let refusals = 0;
    for (const set of ['setGround', 'setTerrain']) {
      for (const answer of spoiled(answers[question])) {
        const { follower, walk } = askingAll({ ...walled, [question]: () => answer }, set);
        try {
          walk(0.3, 0);
        } catch (error) {
          assert.ok(error.code === 'ground' && error.cause instanceof kite.KiteError, error.stack);
          ++refusals;
        }
        assert.ok(Number.isFinite(follower.body().x));
      }
    }
    assert.ok(refusals > 100);
  });
}

test('a ground may not call a world while it answers', () => {
  const calls = [
    ({ world }) => world.step(TICK),
    ({ world }) => world.setGround(null),
    ({ player }) => player.remove(),
    ({ follower }) => follower.body(),
  ];
  for (const call of calls) {
    const scene = askingAll({ ...walled, sweep: () => call(scene) });
    assert.throws(
      () => scene.walk(1, 0),
      (error) => error.cause.code === 'busy',
    );
    assert.equal(scene.follower.explain().order, 'wait');
  }
});

test('a ground that overflows the stack is only an error, and a follower that it could not place is not added', () => {
  const endless = () => endless() + 1;
  const { world, player, follower } = pair(kite);
  world.setGround({ sweep: endless, nearest: endless, route: endless });
  assert.throws(
    () => player.addFollower(),
    (error) => error.cause instanceof RangeError,
  );
  world.setGround(null);
  follower.remove();
  assert.equal(Array.from({ length: 16 }, () => player.addFollower()).length, 16);
});

test('memory may grow between calls, inside an answer and inside a getter, and no bit changes', async () => {
  const { kite: own, bytesTaken } = await loadWatched();
  let growths = 0;
  function grow() {
    const before = bytesTaken();
    while (growths < 6 && bytesTaken() === before) for (let count = 0; count < 100; ++count) own.createPreset();
    growths += Number(bytesTaken() > before);
  }
  const [growing, steady] = [pair(own, { ground: openGround }), pair(kite, { ground: openGround })];
  const saved = growing.world.save();
  const copy = saved.slice();
  grow();
  const pose = (facing) => Object.defineProperty({ x: 0.1, y: 0 }, 'facing', { get: facing });
  growing.player.setPose(pose(() => (grow(), 10)));
  steady.player.setPose(pose(() => 10));
  growing.world.setGround({ ...openGround, nearest: (point) => (grow(), point) });
  steady.world.setGround(openGround);
  for (const { world, walk } of [growing, steady]) {
    world.step(TICK);
    walk(3);
  }
  assert.equal(growths, 6);
  assert.deepEqual(growing.follower.body(), steady.follower.body());
  assert.deepEqual(saved, copy);
});

test('running out of memory is an error that the world survives', async () => {
  const { kite: own, stopGrowth } = await loadWatched();
  const { world, follower, walk } = pair(own);
  stopGrowth();
  const grid = { columns: 200, rows: 200, isSolid: (column, row) => (column + row) % 2 };
  const added = [];
  const calls = [
    () => world.restore(new Uint8Array(2 ** 24)),
    () => own.createTileGround(grid),
    () => own.createPreset(JSON.stringify({ list: Array(2e5).fill([]) })),
    () => Array.from({ length: 1e4 }, (_, x) => added.push(world.addPlayer({ x, y: 50, facing: 0 }))),
  ];
  for (const call of calls) refuses(call, 'outOfMemory', /out of memory/);
  for (const player of added) player.remove();
  walk(5);
  assert.ok(follower.body().x > 3);
});

// Finalizers run in later tasks, in turn, so this waits for one of its own.
async function collectGarbage() {
  let isDone = false;
  const registry = new FinalizationRegistry(() => (isDone = true));
  registry.register({}, null);
  for (let turn = 0; !isDone; ++turn) {
    assert.ok(turn < 1e4, `${registry} was never called`);
    await nextTask();
    if (turn % 100 === 0) globalThis.gc();
  }
}

test('garbage is freed, but not a world that only a follower holds, nor its ground', async () => {
  const { kite: own, bytesTaken } = await loadWatched();
  const makeGround = () =>
    own.createTileGround({ columns: 30, rows: 30, isSolid: (column, row) => column % 3 === 2 && row % 3 === 2 });
  const kept = pair(own, { ground: makeGround() }).follower;
  const expected = kept.predict([1]);
  const taken = [];
  for (let round = 0; round < 20; ++round) {
    for (let count = 0; count < 10; ++count) pair(own, { preset: own.createPreset(), ground: makeGround() }).walk(0.1);
    await collectGarbage();
    await collectGarbage(); // a ground is held until its world is gone
    taken.push(bytesTaken());
  }
  assert.equal(taken.at(-1), taken[4]);
  assert.deepEqual(kept.predict([1]), expected);
});
