// The ground made from a NavMesh of recast-navigation. Bodies are judged by Detour's own queries.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import loadKite from 'kite-follow';
import { NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh, generateTileCache, generateTiledNavMesh } from 'recast-navigation/generators';

import { bake, DROP, house, LADDER, STOREY } from './support/house.mjs';
import { journeys, posesOf, travel } from './support/journey.mjs';
import { inData, needsData } from './support/paths.mjs';
import { expectTheSameRedraw, strayFromSandbox } from './support/sandbox.mjs';
import { gap, refuses, seeded } from './support/scene.mjs';

const kite = await loadKite();
const JOURNEYS = Number(process.env.KITE_TEST_ROUTES ?? 24);

function judgeOn(navMesh, ground) {
  const query = new NavMeshQuery(navMesh);
  return (body) => {
    const found = query.findNearestPoly(ground.positionOf(body), { halfExtents: { x: 0.1, y: 0.6, z: 0.1 } });
    const floor = found.nearestRef !== 0 && ground.placeOf(found.nearestPoint);
    return floor && gap(floor, body) < 0.05 && Math.abs(floor.height - body.height) < 0.6
      ? null
      : `off the mesh at ${JSON.stringify(body)}`;
  };
}

function roam(navMesh) {
  const ground = kite.createNavMeshGround(navMesh);
  const vertices = [...ground.obj().matchAll(/^v (.*) (.*) (.*)$/gm)].map(([, x, y, z]) => ({ x: +x, y: +y, z: +z }));
  const random = seeded(1);
  function pick() {
    const { x, y, height } = ground.placeOf(vertices[Math.floor(random(vertices.length))]);
    return ground.nearest({ x: x + random(6) - 3, y: y + random(6) - 3, height }, 0);
  }
  return { ground, ...journeys(kite, ground, { count: JOURNEYS, pick, faultAt: judgeOn(navMesh, ground) }) };
}

for (const generate of [generateSoloNavMesh, generateTiledNavMesh]) {
  test(`parties follow over both storeys and the links, from ${generate.name}`, () => {
    const { ground, faults, links, climbs } = roam(bake(house(), { generate }));
    assert.deepEqual(faults, []);
    assert.ok(climbs >= 3);
    assert.ok(links.some((link) => ground.connection(link).userId === LADDER));
  });
}

test("parties follow on a tile cache's mesh", () => {
  const { faults, climbs } = roam(bake(house(), { generate: generateTileCache, links: false }));
  assert.deepEqual(faults, []);
  assert.ok(climbs >= 3);
});

for (const name of ['inn', 'dungeon', 'nav_test']) {
  test(`parties follow through ${name}.obj`, needsData, () => {
    const text = readFileSync(inData('meshes', `${name}.obj`), 'utf8');
    const rows = (kind) =>
      [...text.matchAll(new RegExp(`^${kind} +(.*\\S)`, 'gm'))].map(([, row]) => row.split(/ +/).map(parseFloat));
    const indices = rows('f').flatMap(([first, ...rest]) =>
      rest.slice(1).flatMap((last, at) => [first - 1, rest[at] - 1, last - 1]),
    );
    assert.deepEqual(
      roam(bake({ positions: rows('v').flat(), indices }, { generate: generateTiledNavMesh, links: false })).faults,
      [],
    );
  });
}

const navMesh = bake(house());
const ground = kite.createNavMeshGround(navMesh);
const at = (x, z, y = 0) => ground.nearest(ground.placeOf({ x, y, z }));
const linksOn = (own, from, to) =>
  own
    .route(from, to)
    .corners.filter(({ link }) => link)
    .map(({ link }) => own.connection(link).userId);

test('a party drops from a ledge, one by one, and cannot go back that way', () => {
  const [above, below] = [at(19, 16, STOREY), at(11.5, 10)];
  const { faults, links, party } = travel(kite, ground, posesOf(ground, above, below, 1.6), {
    followers: 3,
    faultAt: judgeOn(navMesh, ground),
  });
  assert.deepEqual(faults, []);
  assert.deepEqual(
    links.map((link) => ground.connection(link).userId),
    [DROP, DROP, DROP],
  );
  assert.ok(party.every((follower) => follower.body().height < 0.5 && follower.link() === null));
  assert.ok(!linksOn(ground, below, above).includes(DROP));
});

test("a connection is told by Detour's own values, and flags leave it out", () => {
  const [foot, top] = [at(29, 14), at(26, 14, STOREY)];
  const { polyRef, ...rest } = ground.connection(ground.route(foot, top).corners.find(({ link }) => link).link);
  assert.deepEqual(rest, { userId: LADDER, area: 5, flags: 2 });
  assert.equal(navMesh.getOffMeshConnectionByRef(polyRef).userId(), LADDER);
  assert.deepEqual(linksOn(ground, top, foot), [LADDER]);
  for (const filter of [{ excludeFlags: 2 }, { includeFlags: 1 }])
    assert.deepEqual(linksOn(kite.createNavMeshGround(navMesh, filter), foot, top), []);
});

test('a mesh in centimetres is read in metres, with the radius that it was baked for', () => {
  const small = kite.createNavMeshGround(bake(house(100), { unit: 100 }), { unitsPerMetre: 100 });
  assert.equal(small.radius, 0.3);
  assert.deepEqual(small.placeOf({ x: 200, y: 300, z: 400 }), { x: 2, y: -4, height: 3 });
  assert.deepEqual(small.positionOf({ x: 2, y: -4, height: 3 }), { x: 200, y: 300, z: 400 });
  const trip = [at(2, 10), at(20, 6, STOREY)];
  assert.ok(Math.abs(small.route(...trip).length - ground.route(...trip).length) < 0.5);
});

test('its OBJ has a line for each way over a link, and the sandbox follows on it as the game does', () => {
  assert.equal(ground.obj().match(/^l /gm).length, 3);
  const poses = posesOf(ground, at(3, 12), at(20, 6, STOREY), 2);
  assert.ok(strayFromSandbox(kite, ground, poses, 'house') < 0.001);
  expectTheSameRedraw(kite, ground, poses, 'house');
});

test('a mesh that cannot be used is refused', () => {
  refuses(() => kite.createNavMeshGround({ success: true, navMesh }), 'value', /navMesh.getMaxTiles is undefined/);
  refuses(() => kite.createNavMeshGround(navMesh, { includeFlags: 64 }), 'value', /no polygon/);
  refuses(() => kite.createNavMeshGround(navMesh, { radius: -1 }), 'value', /options.radius is -1/);
  refuses(() => ground.connection(3), 'value', /one of this ground's 2 links/);
  const { positions, indices } = house();
  const unshrunk = generateSoloNavMesh(positions, indices, { walkableRadius: 0 }).navMesh;
  refuses(() => kite.createNavMeshGround(unshrunk), 'value', /baked for a radius of 0/);
});
