// The ground made from a tile grid. Bodies are judged against the tiles themselves.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import loadKite from 'kite-follow';

import { journeys, posesOf } from './support/journey.mjs';
import { inData, needsData } from './support/paths.mjs';
import { expectTheSameRedraw, strayFromSandbox } from './support/sandbox.mjs';
import { refuses, seeded } from './support/scene.mjs';

const kite = await loadKite();
const JOURNEYS = Number(process.env.KITE_TEST_ROUTES ?? 24);

const gridOf = (rows, more) => ({
  columns: rows[0].length,
  rows: rows.length,
  isSolid: (column, row) => rows[row][column] !== '.',
  ...more,
});

// Rooms with doors one tile wide, and furniture.
function town(seed) {
  const random = seeded(seed);
  const isSolid = (column, row) => (column % 8 === 0 || row % 8 === 0 ? random() > 0.2 : random() < 0.08);
  return Array.from({ length: 33 }, (_, row) =>
    Array.from({ length: 41 }, (_, column) => (isSolid(column, row) ? '#' : '.')),
  );
}

/** Metres to the nearest solid tile. */
function clearance(rows, size, { x, y }) {
  const [column, row] = [x / size, -y / size];
  let least = Infinity;
  for (let down = Math.floor(row) - 3; down <= row + 3; ++down) {
    for (let across = Math.floor(column) - 3; across <= column + 3; ++across) {
      if (rows[down]?.[across] === '.') continue;
      const apart = [
        Math.max(across - column, column - across - 1, 0) * size,
        Math.max(down - row, row - down - 1, 0) * size,
      ];
      least = Math.min(least, Math.hypot(...apart));
    }
  }
  return least;
}

function roam(rows, tileSize) {
  const ground = kite.createTileGround(gridOf(rows, { tileSize }));
  const random = seeded(2);
  const middle = (tiles) => Math.floor(random(tiles)) + 0.5;
  const pick = () => ground.nearest(ground.placeOf(middle(rows[0].length), middle(rows.length)), 0);
  const faultAt = (body) => (clearance(rows, tileSize, body) > 0.29 ? null : `in a wall at ${JSON.stringify(body)}`);
  return journeys(kite, ground, { count: JOURNEYS, pick, faultAt }).faults;
}

for (const tileSize of [1, 1.5]) {
  test(`parties follow through a town of ${tileSize} m tiles`, () => assert.deepEqual(roam(town(1), tileSize), []));
}

// Parties may dither at doors so narrow, as they may on the sandbox's own reading of a tile map.
test('nobody enters a wall where doors are 0.8 m wide', () => {
  assert.deepEqual(
    roam(town(1), 0.8).filter((fault) => fault.includes('in a wall')),
    [],
  );
});

for (const name of ['den312d', 'ht_chantry']) {
  test(`parties follow through ${name}.map`, needsData, () => {
    assert.deepEqual(
      roam(
        readFileSync(inData('maps', `${name}.map`), 'utf8')
          .trim()
          .split(/\r?\n/)
          .slice(4),
        1,
      ),
      [],
    );
  });
}

test('the floor is just where a body clears every solid tile, for any size of each', () => {
  const random = seeded(3);
  for (const [tileSize, radius] of [
    [1, 0.3],
    [0.5, 0.25],
    [0.4, 0.15],
    [2, 0.05],
    [1, 0.5],
  ]) {
    const rows = town(tileSize * 10);
    const ground = kite.createTileGround(gridOf(rows, { tileSize, bodyRadius: radius }));
    for (let tries = 0; tries < 3000; ++tries) {
      const place = ground.placeOf(random(43) - 1, random(35) - 1);
      const room = clearance(rows, tileSize, place) - radius;
      if (Math.abs(room) > 0.01)
        assert.equal(ground.nearest(place, 0) !== null, room > 0, JSON.stringify([tileSize, place]));
    }
  }
});

test('tiles that touch at a corner leave no way between them', () => {
  const ground = kite.createTileGround(gridOf(['.#', '#.']));
  assert.equal(ground.route(ground.placeOf(0.5, 0.5), ground.placeOf(1.5, 1.5)).found, false);
});

test('a route goes round a gap that is too narrow, whichever way that lies', () => {
  const rows = ['....#....', '.........', '....#....', '....#....', '....#....', '.........', '.........'];
  for (const isTurned of [false, true]) {
    const flip = (column, row) => (isTurned ? [row, column] : [column, row]);
    const [columns, height] = flip(9, 7);
    const isSolid = (...tile) => rows[flip(...tile)[1]][flip(...tile)[0]] === '#';
    const lengthFor = (bodyRadius) => {
      const ground = kite.createTileGround({ columns, rows: height, isSolid, tileSize: 0.5, bodyRadius });
      const { found, length } = ground.route(ground.placeOf(...flip(1.5, 1.5)), ground.placeOf(...flip(7.5, 1.5)));
      return found && Math.round(length);
    };
    assert.equal(lengthFor(0.2), 3);
    assert.ok(lengthFor(0.3) >= 5);
    assert.equal(lengthFor(0.55), false);
  }
});

test('a sweep stops a radius short of a wall', () => {
  const ground = kite.createTileGround(gridOf(['...#.'], { tileSize: 2 }));
  const { x, y, share, normal } = ground.sweep({ x: 1, y: -1 }, { x: 9, y: -1 });
  assert.ok(Math.abs(x - 5.7) < 0.002 && y === -1 && Math.abs(share - 4.7 / 8) < 0.001 && normal.x === -1);
  assert.deepEqual(ground.tileOf({ x: 1, y: -3 }), { column: 0.5, row: 1.5 });
});

test('a route of hundreds of corners comes whole', () => {
  const rows = Array.from({ length: 201 }, (_, row) => ['...', '##.', '...', '.##'][row % 4]);
  const ground = kite.createTileGround(gridOf(rows));
  const { found, corners } = ground.route(ground.placeOf(0.5, 0.5), ground.placeOf(1.5, 200.5));
  assert.ok(found && corners.length >= 200);
  assert.deepEqual(corners.at(-1), { x: 1.5, y: -200.5, height: 0, link: 0 });
});

test('the sandbox follows on its OBJ as the game does', () => {
  const ground = kite.createTileGround(
    gridOf(['............', '............', '#########.##', '............', '............']),
  );
  const poses = posesOf(ground, ground.nearest(ground.placeOf(3.5, 1)), ground.nearest(ground.placeOf(1.5, 4)), 2);
  assert.ok(strayFromSandbox(kite, ground, poses, 'rooms') < 0.001);
  expectTheSameRedraw(kite, ground, poses, 'rooms');
});

test('a grid that cannot be used is refused', () => {
  refuses(() => kite.createTileGround(gridOf(['##'])), 'value', /no floor/);
  refuses(
    () => kite.createTileGround(gridOf(['..'], { columns: 5000 })),
    'value',
    /grid.columns is 5000; .* 1 to 4096/,
  );
  refuses(() => kite.createTileGround(gridOf(['..'], { isSolid: [] })), 'value', /grid.isSolid is an array/);
  refuses(
    () => kite.createTileGround({ columns: 2100, rows: 2100, isSolid: (column, row) => (column + row) % 2 }),
    'limit',
    /faces/,
  );
});
