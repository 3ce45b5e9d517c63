// The square before the inn: cobbles, a fountain, stalls, and the houses and trees round it.
import * as THREE from 'three';
import { dice, Model, pick, type Triple } from '../model';
import type { Part } from './level';
import { barrel, flowers, lantern, paint, roof, wall } from './props';

export const fountain = new THREE.Vector3(0, 0, 3);
/** Where there is something to look at: x, z, the way that it faces, and its colour. */
export const stalls = [
  [-10.5, -3, 1.2, paint.red],
  [-11, 2.5, Math.PI / 2, paint.gold],
  [-10.5, 8, 1.9, paint.blue],
  [10.5, -2, -1.2, paint.teal],
  [11, 3.5, -Math.PI / 2, paint.plum],
  [10.5, 9, -1.9, paint.red],
] as const;

const roll = dice(500);
const bright = [paint.red, paint.gold, paint.teal, paint.linen, paint.blue];

function ground(m: Model): void {
  m.box('#86ad58', [200, 0.1, 200], [0, -0.16, 0]).box('#b5a790', [27, 0.1, 21.4], [0, -0.13, 2.6]);
  m.solid([26, 0.2, 21], [0, -0.21, 2.5]);
  for (let row = 0; row < 60; row++) {
    for (let x = -13 + (row % 2) * 0.4; x < 13.2; x += 0.8) {
      const z = row * 0.6 - 7.6;
      if (z > 13.2 && Math.abs(x) > 1.5) continue;
      const ring = Math.abs(Math.hypot(x - fountain.x, z - fountain.z) - 3.3) < 0.55;
      const shades = ring ? ['#c79c80', '#bd9177'] : ['#d3c6ae', '#cbbfa8', '#d8ccb5', '#c6bca9'];
      const slab = new THREE.PlaneGeometry(0.74, 0.54).rotateX(-Math.PI / 2);
      m.add(pick(shades, roll()), slab, [x, -0.01 * roll(), z], [0, 0.08 * (roll() - 0.5), 0]);
    }
  }
  for (let x = -13; x <= 13; x += 1) {
    if (Math.abs(x) > 2) m.ball(pick(['#4f8f48', paint.leaf], roll()), [0.8, 0.5 + 0.2 * roll(), 0.6], [x, 0.3, 13.6]);
    if (Math.abs(x) > 7) m.ball(pick(['#4f8f48', paint.leaf], roll()), [0.8, 0.6 + 0.3 * roll(), 0.6], [x, 0.3, -8.5]);
  }
  for (let i = 0; i < 900; i++) {
    const [x, z] = [70 * roll() - 35, 70 * roll() - 38];
    if (Math.abs(x) < (z > -9 ? 14 : 8) && z > -19 && z < 14) continue;
    if (i % 3) m.cylinder('#74a04c', [0.14, 0.35, 0], [x, -0.06, z], 4);
    else m.ball(pick(bright, roll()), [0.09, 0.07, 0.09], [x, 0.02, z], 0);
  }
  for (const y of [0.3, 0.7]) m.box(paint.wood, [4.4, 0.14, 0.06], [0, y, 13.2]);
  for (const x of [-2.2, 0, 2.2]) m.box(paint.beam, [0.16, 1.05, 0.16], [x, 0, 13.2]);
}

function basin(m: Model): void {
  const water = '#58b7d4';
  for (let i = 0; i < 10; i++) {
    m.place([0, 0, 0], (i * Math.PI) / 5, () => m.box('#bdb7b0', [1.14, 0.5 + (i % 2) * 0.01, 0.3], [0, 0, 1.6]));
  }
  m.cylinder(water, [1.6, 0.36, 1.6], [0, 0, 0], 10).cylinder('#8fd6e6', [0.85, 0.37, 0.85], [0, 0, 0], 10);
  m.cylinder(paint.stone, [0.35, 1.1, 0.18], [0, 0, 0]).cylinder('#bdb7b0', [0.25, 0.28, 0.75], [0, 1.1, 0]);
  m.cylinder(water, [0.65, 0.02, 0.65], [0, 1.38, 0]).cylinder(paint.stone, [0.12, 0.45, 0.06], [0, 1.38, 0]);
  m.add(paint.gold, new THREE.OctahedronGeometry(1).scale(0.2, 0.32, 0.2), [0, 2.05, 0]);
  m.solid(new THREE.CylinderGeometry(1.8, 1.8, 1, 10), [0, 0.5, 0]);
}

function stall(m: Model, colour: string): void {
  m.box(paint.wood, [3, 0.8, 1.1], [0, 0, 0.4]).box(colour, [3.06, 0.3, 1.16], [0, 0.52, 0.4]);
  for (const x of [-1, 0, 1]) {
    const fruit = pick(['#e0452f', '#f59a2e', '#9cc53f', '#f3d250', '#8a4a9c'], roll());
    m.box(paint.pale, [0.85, 0.14, 0.75], [x, 0.82, 0.5]);
    for (let i = 0; i < 6; i++)
      m.ball(fruit, [0.14, 0.14, 0.14], [x + 0.26 * ((i % 3) - 1), 1.02, i < 3 ? 0.35 : 0.65], 0);
  }
  for (const x of [-1.5, 1.5]) {
    m.box(paint.beam, [0.1, 2.25, 0.1], [x, 0, 0.9]).box(paint.beam, [0.1, 2.7, 0.1], [x, 0, -0.9]);
  }
  for (let i = 0; i < 7; i++) {
    const [stripe, x] = [i % 2 ? paint.linen : colour, 0.48 * (i - 3)];
    m.box(stripe, [0.48, 0.05, 2.2], [x, 2.48, 0], [0.25, 0, 0]).box(stripe, [0.48, 0.22, 0.04], [x, 2.03, 1.08]);
  }
  m.place([2, 0, 0], 0, () => barrel(m)).solid([3.1, 1.5, 3.4], [0, 0, -0.7]);
}

function house(m: Model, plaster: string, tiles: string): void {
  ['w-w', '-w-', '---', '-w-'].forEach((bays, side) => {
    m.place([0, 0, 0], (side * Math.PI) / 2, () => m.place([0, 0, 3], 0, () => wall(m, bays, 0.5, 3.2, plaster)));
  });
  m.box(paint.stone, [6.44, 0.6, 6.44], [0, -0.1, 0]).box(paint.wood, [1.3, 2.3, 0.2], [0, 0, 3.2]);
  m.place([0, 3.2, 0], 0, () => roof(m, tiles, 6, 6, 2.3));
}

function tree(m: Model): void {
  const [size, leaf] = [1.4 + 0.7 * roll(), pick([paint.leaf, '#7bb04f', '#4c8a4d', '#dfa03c'], roll())];
  m.cylinder(paint.beam, [0.3, 2.4, 0.16], [0, -0.1, 0], 6).ball(leaf, [size, size * 0.9, size], [0, 1.7 + size, 0]);
  m.ball(leaf, [1.1, 0.9, 1.1], [size * 0.7, 2.5, 0.3]).ball(leaf, [1, 0.8, 1], [-size * 0.6, 2.8, -0.4]);
}

/** Two lamp posts, with a string of flags between them. */
function bunting(m: Model, length: number): void {
  for (const x of [-length / 2, length / 2]) {
    m.cylinder(paint.iron, [0.16, 0.4, 0.08], [x, 0, 0]).cylinder(paint.iron, [0.06, 3.8, 0.04], [x, 0, 0], 6);
    m.place([x, 3.8, 0], 0, () => lantern(m)).solid([0.2, 2, 0.2], [x, 0, 0]);
  }
  for (let x = 0.25 - length / 2, i = 0; x < length / 2; x += 0.5, i++) {
    const [y, slope] = [3.1 + 0.6 * ((2 * x) / length) ** 2, (4.8 * x) / length ** 2];
    m.box(paint.beam, [0.53, 0.02, 0.02], [x, y, 0], [0, 0, slope]);
    const flag = new THREE.ConeGeometry(0.17, 0.36, 4).scale(1, 1, 0.1).translate(0, 0.18, 0);
    m.add(pick(bright, i / 5 + 0.1), flag, [x, y, 0], [0, 0, Math.PI + slope]);
  }
}

export function buildMarket(): Part[] {
  const square = new Model();
  const parts: Part[] = [{ model: square }];
  const tall = (at: Triple, yaw: number, build: (m: Model) => void): void => {
    const model = new Model();
    parts.push({ model: model.place(at, yaw, () => build(model)), tall: true });
  };

  ground(square);
  square.place(fountain.toArray(), 0, () => basin(square));
  for (const x of [-7.6, 7.6]) square.place([x, 0, 3], Math.PI / 2, () => bunting(square, 14));
  for (const x of [-6.4, -5.6]) square.place([x, 0, -7.2], 0, () => barrel(square));
  for (const x of [-4, 4]) square.place([x, 0, 12.8], 0, () => flowers(square, 2.4, '#f27d98'));
  for (const [x, z, yaw, colour] of stalls) tall([x, 0, z], yaw, (m) => stall(m, colour));
  [-4.5, 2.7, 9.9].forEach((z, i) => {
    const plasters = ['#f2d3b0', '#e6e3c5', '#f3cfc0'];
    const tiles = ['#5d7899', '#b5603f', '#7f5a52'];
    tall([-16.5, 0, z], Math.PI / 2, (m) => house(m, pick(plasters, i / 3), pick(tiles, i / 3)));
    tall([16.5, 0, z], -Math.PI / 2, (m) => house(m, pick(plasters, i / 3 + 0.4), pick(tiles, i / 3 + 0.4)));
  });
  const trees = [
    [-10, -11],
    [-14.5, -12],
    [-11, -17],
    [10.5, -11],
    [15, -12.5],
    [11.5, -17],
    [-8, 17],
    [9, 17.5],
  ] as const;
  for (const [x, z] of trees) tall([x, 0, z], 6 * roll(), tree);
  for (let angle = 0.2; angle < 6.1; angle += 0.17) {
    const radius = 25 + 6 * roll();
    tall([radius * Math.sin(angle), 0, radius * Math.cos(angle)], angle, tree);
  }
  return parts;
}
