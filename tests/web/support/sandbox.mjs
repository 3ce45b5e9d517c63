// What the kite command makes of a ground's OBJ.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

import { kiteCommand } from './paths.mjs';
import { gap, TICK } from './scene.mjs';

/** The furthest that a follower in the game gets from where `kite simulate` puts it, behind the same player. */
export function strayFromSandbox(kite, ground, poses, name) {
  writeFileSync(`${name}.obj`, ground.obj());
  const rows = poses.map(({ x, y, height, facing }, tick) => [tick * TICK, x, y, height, facing].join());
  writeFileSync(`${name}.csv`, ['t,x,y,height,facing', ...rows].join('\n'));
  const options = ['--level', `${name}.obj`, '--mesh-radius', ground.radius, '--track', `${name}.csv`];
  const run = spawnSync(kiteCommand, ['simulate', ...options], { encoding: 'utf8', maxBuffer: 1e8 });
  assert.equal(run.status, 0, run.stderr);
  assert.doesNotMatch(run.stderr, /warning/i);
  const [headings, ...trace] = run.stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  assert.ok(trace.length >= poses.length - 1);

  const world = kite.createWorld();
  world.setGround(ground);
  const player = world.addPlayer(poses[0]);
  const follower = player.addFollower();
  const strays = trace.map((row, tick) => {
    if (tick > 0) {
      player.setPose(poses[tick]);
      world.step(TICK);
    }
    const [x, y, height] = ['x', 'y', 'height'].map((column) => Number(row[headings.indexOf(column)]));
    return Math.hypot(gap(follower.body(), { x, y }), follower.body().height - height);
  });
  return Math.max(...strays);
}

/** A capture of a party opens with the OBJ, and with nothing changed it is redrawn as it happened. */
export function expectTheSameRedraw(kite, ground, poses, name) {
  const world = kite.createWorld();
  world.setGround(ground);
  const player = world.addPlayer(poses[0]);
  for (let count = 0; count < 3; ++count) player.addFollower();
  player.keepHistory(60);
  for (const pose of poses) {
    player.setPose(pose);
    world.step(TICK);
  }
  writeFileSync(`${name}.obj`, ground.obj());
  writeFileSync(`${name}.kitecap`, player.capture());
  const run = spawnSync(kiteCommand, ['replay', `${name}.kitecap`, '--level', `${name}.obj`, '--verify'], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  assert.equal(run.status, 0, run.stderr);
  assert.doesNotMatch(run.stderr, /warning/i);
}
