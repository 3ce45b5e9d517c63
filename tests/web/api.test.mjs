// Each call does what its types say.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

import loadKite from 'kite-follow';

import { inCheckout, kiteCommand, textOf } from './support/paths.mjs';
import { gap, openGround, pair, refuses, TICK } from './support/scene.mjs';

const kite = await loadKite();
const near = (value, expected, within) =>
  assert.ok(Math.abs(value - expected) <= within, `${value} is not near ${expected}`);

test('a preset holds what the kite command shows, from text, bytes or an object', () => {
  const text = execFileSync(kiteCommand, ['preset', 'show', 'dog'], { encoding: 'utf8' });
  const bytes = new TextEncoder().encode(text);
  const foreign = runInNewContext('Uint8Array.from(bytes).buffer', { bytes });
  for (const source of [text, bytes, foreign, Buffer.from(`\ufeff${text}`, 'utf16le'), JSON.parse(text)]) {
    const preset = kite.createPreset(source);
    assert.deepEqual(preset.warnings, []);
    for (const { key } of kite.parameters)
      assert.equal(
        preset.get(key),
        key.split('.').reduce((group, name) => group[name], JSON.parse(text)),
        key,
      );
  }
});

test('parameters describe numbers, choices and switches, and each can be set', () => {
  const preset = kite.createPreset();
  assert.deepEqual(new Set(kite.parameters.map(({ kind }) => kind)), new Set(['number', 'choice', 'switch']));
  for (const {
    key,
    kind,
    label,
    help,
    choices,
    defaultValue,
    lowest,
    highest,
    sliderLow,
    sliderHigh,
  } of kite.parameters) {
    assert.ok(label && help && lowest <= sliderLow && sliderLow < sliderHigh && sliderHigh <= highest, key);
    assert.equal(preset.get(key), defaultValue);
    const other = { number: highest, choice: choices.at(-1), switch: !defaultValue }[kind];
    assert.equal(preset.set(key, other).get(key), other);
  }
});

test('a preset warns of an unknown key, loads over its parent, and gives its slot', () => {
  assert.match(kite.createPreset({ timing: { reaction_dealy: 1 } }).warnings[0], /timing.reaction_delay/);
  const child = { extends: 'parent', fan: { rest_angle: 20 } };
  refuses(() => kite.createPreset(child), 'format', /extends/);
  const preset = kite.createPreset({ distance: { min: 2 } }).load(child, { overParent: true });
  assert.deepEqual(preset.slotAt(0), { angle: 20, distance: 2 });
});

test('events name the very follower, with states, gaits and reasons in words', () => {
  const { follower, walk } = pair(kite);
  const events = [...walk(4), ...walk(6, 0)];
  assert.ok(events.every((event) => event.follower === follower));
  const changes = (type) => events.filter((event) => event.type === type).map(({ from, to }) => `${from} ${to}`);
  assert.deepEqual(changes('state'), ['Idle React', 'React Follow', 'Follow Settle', 'Settle Idle']);
  assert.deepEqual([changes('start')[0], changes('stop')[0]], ['stand walk', 'walk stand']);
  const { code, value, text } = events.find(({ to }) => to === 'Follow').reason;
  assert.equal(code, 'delayOver');
  assert.ok(text.includes(value.toFixed(2)), text);
});

test('a walking follower is described alike by its body, animation, explanation and prediction', () => {
  const { follower, pose, walk } = pair(kite);
  assert.equal(follower.animation().stopDistance, 0);
  walk(10);
  const body = follower.body();
  const { gait, speed, forwardSpeed, stopDistance } = follower.animation();
  assert.deepEqual([gait, stopDistance], ['walk', null]);
  for (const value of [speed, forwardSpeed, body.velocity.x]) near(value, 1.5, 0.1);
  const why = follower.explain();
  assert.deepEqual([why.state, why.way, why.order, why.goal, why.avoiding], ['Follow', 'fan', 'follow', null, false]);
  assert.equal(why.side, body.y > 0 ? 'left' : 'right');
  near(gap(why.slot, body), 0, 0.3);
  near(gap(why.fanOrigin, pose), 0, 1);
  near(why.seenVelocity.x, 1.5, 0.01);
  const [later, now] = follower.predict([1, 0]);
  near(gap(now, body), 0, 1e-9);
  walk(1);
  assert.equal(follower.body(body), body);
  near(gap(later, body), 0, 0.1);
});

test('a teleport warps the follower, and a deck carries it', () => {
  const { world, player, follower } = pair(kite);
  player.setPose({ x: 500, y: 0, facing: 0, teleported: true, height: 4 });
  const types = Array.from({ length: 120 }, () => (world.step(TICK), world.events().map(({ type }) => type))).flat();
  assert.ok(types.includes('warp'));
  assert.equal(follower.body().height, 4);

  const aboard = pair(kite);
  const start = aboard.follower.body();
  aboard.walk(2, 3, { ground: { velocity: { x: 3, y: 0 } } });
  near(aboard.follower.body().x - start.x, 6, 0.1);
  assert.equal(aboard.follower.explain().state, 'Idle');
});

test('a follower on its own moving ground is carried by it', () => {
  const { follower, walk } = pair(kite);
  const start = follower.body();
  follower.setGroundMotion({ velocity: { x: -1, y: 0 } });
  walk(0.2, 0);
  near(follower.body().x - start.x, -0.2, 0.03);
  follower.setGroundMotion(null);
});

test('it waits where it is told, and leads by way of other places', () => {
  const { follower, walk } = pair(kite);
  follower.order({ kind: 'wait', to: { x: -4, y: 3 }, facing: 90 });
  assert.ok(walk(8, 0).some(({ type }) => type === 'arrived'));
  near(gap(follower.body(), { x: -4, y: 3 }), 0, 0.3);
  near(follower.body().facing, 90, 5);
  follower.order({ kind: 'lead', to: { x: 30, y: 0 }, via: [{ x: 10, y: 6 }] });
  walk(1, 0);
  const { order, goal, bends } = follower.explain();
  assert.deepEqual([order, goal], ['lead', { x: 30, y: 0, height: 0 }]);
  assert.ok(bends.some((bend) => gap(bend, { x: 10, y: 6 }) < 0.01));
});

test('the game takes a body, moves it and hands it back', () => {
  const { follower, walk } = pair(kite);
  refuses(() => follower.returnBody(), 'value', /does not have the body/);
  follower.takeBody();
  follower.setBody({ x: 3, y: 3, facing: 45 });
  walk(1, 0);
  assert.deepEqual([follower.explain().state, follower.body().x, follower.body().facing], ['Taken', 3, 45]);
  follower.returnBody({ x: -2, y: 1, facing: 0 });
  assert.equal(follower.body().x, -2);
});

test('a preset is set at once, or blended to', () => {
  const { follower, walk } = pair(kite);
  const minAfter = (seconds) => (walk(seconds, 0), follower.explain().minDistance);
  follower.setPreset(kite.createPreset({ distance: { min: 2 } }));
  assert.equal(minAfter(0.1), 2);
  follower.blendPreset(kite.createPreset({ distance: { min: 3 } }), 2);
  near(minAfter(1), 2.5, 0.1);
});

test('followers go round people, and potter to points of interest', () => {
  const { world, follower, walk } = pair(kite);
  walk(6);
  const person = { x: follower.body().x + 5, y: follower.body().y, radius: 0.4 };
  world.setPeople([person]);
  const gaps = Array.from({ length: 60 }, () => (walk(0.1), gap(follower.body(), person)));
  assert.ok(Math.min(...gaps) > 0.65 && follower.body().x > person.x);

  const idle = pair(kite, { preset: kite.createPreset().set('idle.restlessness', 1) });
  const point = { x: -1, y: 3 };
  idle.world.setPointsOfInterest([point]);
  assert.ok(Math.min(...Array.from({ length: 120 }, () => (idle.walk(1, 0), gap(idle.follower.body(), point)))) < 1);
});

test('a follower changes player, and what is removed is stale', () => {
  const { world, player, follower, walk } = pair(kite);
  const other = world.addPlayer({ x: 0, y: 10, facing: 0 });
  follower.setPlayer(other);
  walk(10, 0);
  assert.ok(gap(follower.body(), { x: 0, y: 10 }) < 3);
  const second = player.addFollower();
  second.remove();
  other.remove();
  for (const gone of [second, follower]) refuses(() => gone.body(), 'staleId', 'body: the id is stale');
  refuses(() => other.addFollower(), 'staleId', /stale/);
});

test('a restore rewinds, and brings a removed follower back as the same object', () => {
  const { world, follower, walk } = pair(kite);
  walk(2);
  const [saved, body] = [world.save(), follower.body()];
  follower.remove();
  world.restore(saved.buffer);
  assert.deepEqual(follower.body(), body);
  assert.equal(world.follower(follower.id), follower);
});

test("it opens the native library's saves of each version", () => {
  const names = readdirSync(inCheckout('tests/samples')).filter((name) => name.startsWith('world-'));
  assert.ok(names.length >= 3);
  for (const name of names) {
    const world = kite.createWorld();
    world.restore(readFileSync(inCheckout('tests/samples', name)));
    assert.ok(world.save().length > kite.createWorld().save().length + 1000, name);
  }
  assert.deepEqual(kite.createPreset(textOf('tests/samples/preset-v1.json')).warnings, []);
});

test("a game's own ground keeps a follower off its wall", () => {
  const wall = 0.5; // all above this y is solid
  const ground = {
    ...openGround,
    sweep: (from, to, radius) =>
      to.y <= Math.max(from.y, wall - radius)
        ? { share: 1 }
        : { share: (wall - radius - from.y) / (to.y - from.y), normal: { x: 0, y: -1 } },
    nearest: ({ x, y }, radius, reach) => (y - reach > wall - radius ? null : { x, y: Math.min(y, wall - radius) }),
  };
  const { world, follower, walk } = pair(kite, { ground });
  follower.order({ kind: 'wait', to: { x: -3, y: 0.6 } });
  walk(6, 0);
  assert.ok(follower.body().y <= 0.201 && follower.body().x < -2.5);
  world.setGround(null);
  follower.order({ kind: 'wait', to: { x: -3, y: 3 } });
  walk(6, 0);
  assert.ok(follower.body().y > 2.5);
});

test("a game's own terrain gives heights, a pending route, and a link with a large id", () => {
  const [id, asked] = [2 ** 50 + 1, []];
  const floorOf = ({ height }) => (height > 1.5 ? 3 : 0);
  const { world, follower, walk } = pair(kite);
  world.setTerrain({
    bakedRadius: 0.2,
    sweep: (from) => ({ share: 1, height: floorOf(from) }),
    nearest: (point) => ({ ...point, height: floorOf(point) }),
    route(from, to, radius, asker) {
      if (asked.push(asker) === 1) return { status: 'pending' };
      const ladder =
        floorOf(from) === floorOf(to)
          ? []
          : [
              { x: 0, y: 5, height: 0 },
              { x: 0, y: 6, height: 3, link: id },
            ];
      return { status: 'found', corners: [...ladder, to], length: gap(from, to) + 3 * ladder.length };
    },
  });
  follower.order({ kind: 'wait', to: { x: 0, y: 9, height: 3 } });
  assert.ok(walk(10, 0).some(({ type }) => type === 'link'));
  assert.ok(asked.length > 1 && asked.every((asker) => asker === follower));
  assert.deepEqual([follower.link().id, follower.link().to], [id, { x: 0, y: 6, height: 3 }]);
  follower.returnBody();
  walk(6, 0);
  assert.deepEqual([follower.body().height, follower.explain().state], [3, 'Wait']);
});

test('a capture holds as much as was asked for, and changes nothing', () => {
  const [kept, plain] = [pair(kite), pair(kite)];
  refuses(() => kept.player.capture(), 'value', /call keepHistory/);
  kept.player.keepHistory(5);
  const lengths = [1, 9, 10].map((seconds) => (kept.walk(seconds), plain.walk(seconds), kept.player.capture().length));
  assert.ok(lengths[1] > 2 * lengths[0] && lengths[2] < 1.5 * lengths[1], String(lengths));
  assert.deepEqual(kept.follower.body(), plain.follower.body());
  kept.player.keepHistory(0);
  refuses(() => kept.player.capture(), 'value', /call keepHistory/);
});
