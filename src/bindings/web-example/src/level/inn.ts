// The inn: a taproom, stairs along its back wall, two bedrooms and a balcony.
import * as THREE from 'three';
import { dice, flame, Model, pick, type Triple } from '../model';
import type { Part } from './level';
import { barrel, bed, flowers, lantern, paint, railing, roof, rug, table, wall } from './props';

export const storeyHeight = 3;
/** With its balcony. */
export const innBounds = new THREE.Box3(new THREE.Vector3(-7, -1, -18), new THREE.Vector3(7, 8, -5));
export const balcony = new THREE.Vector3(5.6, storeyHeight, -6.4);
export const hearth = new THREE.Vector3(-5.6, 1, -12);

const quarter = Math.PI / 2;
const roll = dice(1);

function boards(m: Model, [width, depth]: [number, number], [x, y, z]: Triple): void {
  const count = Math.round(depth / 0.4);
  for (let i = 0; i < count; i++) {
    const shade = pick(['#c39566', '#b98b5d', '#cba070'], roll());
    m.box(shade, [width, 0.06, depth / count - 0.02], [x, y - 0.06, z + depth * ((i + 0.5) / count - 0.5)]);
  }
  m.box(paint.beam, [width + 0.02, 0.2, depth], [x, y - 0.22, z]).solid([width, 0.2, depth], [x, y - 0.21, z]);
}

/** Each wall is a part of its own, on a plinth that stays when the wall is cut away. */
function walls(floor: Model, storey: number, sides: string[]): Part[] {
  return sides.map((bays, side) => {
    const yaw = side * quarter;
    const outward = new THREE.Vector3(Math.sin(yaw), 0, Math.cos(yaw));
    const at: Triple = [7 * outward.x, storey * storeyHeight, 5 * outward.z - 13];
    const model = new Model();
    model.place(at, yaw, () => wall(model, bays, 0.5, storeyHeight));
    floor.place(at, yaw, () => {
      bays.split('').forEach((bay, i) => {
        if (bay === 'd') return;
        const base: Triple = [2 * i + 1 - bays.length, 0, 0];
        floor.box(storey ? paint.plaster : paint.stone, [2.3, 0.44, 0.36], base).solid([2.3, 2.5, 0.44], base);
        floor.box(paint.beam, [2.36, 0.07, 0.44], [base[0], 0.44, 0]);
      });
    });
    return { model, storey, outward };
  });
}

function stairs(m: Model): void {
  const [steps, run, foot, z] = [15, 6.6, -3, -16.7];
  for (let i = 0; i < steps; i++) {
    const [x, top] = [foot + (run * (i + 0.5)) / steps, (storeyHeight * (i + 0.6)) / steps];
    m.box(paint.plaster, [run / steps, top - 0.05, 2.3], [x, 0, z]).box(
      paint.pale,
      [0.5, 0.05, 2.4],
      [x, top - 0.05, z],
    );
    m.box(paint.red, [0.52, 0.2, 1.2], [x, top - 0.19, z]).box(paint.beam, [0.07, 0.95, 0.07], [x, top, z + 1.12]);
    if (i % 2) m.box(paint.beam, [0.12, top - 0.05, 0.06], [x, 0, z + 1.16]);
    m.solid([run / steps, top + 1, 0.1], [x, 0, z + 1.15]);
  }
  const [slope, length] = [Math.atan2(storeyHeight, run), Math.hypot(storeyHeight, run)];
  m.box(paint.wood, [length, 0.08, 0.14], [foot + run / 2, storeyHeight / 2 + 0.93, z + 1.12], [0, 0, slope]);
  m.solid(new THREE.PlaneGeometry(length, 2.4).rotateX(-quarter), [foot + run / 2, storeyHeight / 2, z], [0, 0, slope]);
  boards(m, [3.2, 2.4], [5.2, storeyHeight, z]);
  m.box(paint.plaster, [3.2, 2.8, 2.3], [5.2, 0, z]).solid([3.2, 2.8, 2.4], [5.2, 0, z]);
}

function taproom(m: Model): void {
  boards(m, [14, 10], [0, 0.03, -13]);
  m.place([-0.4, 0.03, -11.6], 0, () => rug(m, paint.red, 2.6, 4.4));
  m.place([-4.4, 0, -9.3], 0, () => table(m)).place([4.6, 0, -9.3], 0, () => table(m));
  m.place([-6.4, 0, -12], quarter, () => {
    m.box(paint.stone, [2.2, 1.4, 0.8], [0, 0, 0]).box(paint.stone, [1.4, 1.4, 0.6], [0, 1.4, -0.1]);
    m.box(paint.beam, [2.4, 0.14, 1], [0, 1.35, 0]).box('#2a1c1a', [1.3, 0.95, 0.1], [0, 0.1, 0.37]);
    for (const x of [-0.3, 0, 0.3]) m.cylinder(flame, [0.2, 0.7 - Math.abs(x), 0], [x, 0.1, 0.5], 5);
    m.box(paint.stone, [2.2, 0.12, 1.4], [0, 0, 0.1]).solid([2.2, 2, 1.4], [0, 0, 0.1]);
  });
  m.place([4.4, 0, -13.4], 0, () => {
    m.box(paint.beam, [4.6, 0.95, 0.6], [0, 0, 0]).box(paint.pale, [4.8, 0.1, 0.85], [0, 0.95, 0]);
    for (const x of [-1.6, -0.3, 0.1, 1.3]) m.cylinder(paint.linen, [0.07, 0.17, 0.07], [x, 1.05, 0.1]);
    m.box(paint.beam, [2.8, 0.07, 0.3], [0.8, 1.7, -2]).solid([4.8, 1, 2.6], [0, 0, -0.9]);
    for (let x = -0.4; x < 2.2; x += 0.3) {
      m.cylinder(pick([paint.teal, paint.gold, paint.red], roll()), [0.08, 0.34, 0.03], [x, 1.77, -1.97], 6);
    }
  });
  for (const at of [
    [2.5, -14.3],
    [2.6, -15.1],
    [6.2, -15],
    [-6.3, -17.3],
    [-6.3, -16.5],
  ] as const) {
    m.place([at[0], 0, at[1]], 0, () => barrel(m));
  }
}

function upstairs(m: Model): void {
  boards(m, [14, 7.5], [0, 0, -11.75]);
  m.place([-1.6, 0, -15.45], 0, () => railing(m, 10.4));
  for (const [width, depth, x, z] of [
    [0.2, 2.6, -1.5, -9.4],
    [0.2, 2.8, -1.5, -14],
  ] as const) {
    m.box(paint.plaster, [width, 1.1, depth], [x, 0, z]).box(paint.beam, [width + 0.1, 0.1, depth + 0.1], [x, 1.1, z]);
    m.solid([width, 2, depth], [x, 0, z]);
  }
  m.place([-5.7, 0, -14.3], quarter, () => bed(m, paint.blue)).place([-5.7, 0, -9.3], quarter, () =>
    bed(m, paint.plum),
  );
  m.place([-4.3, 0, -11.8], 0, () => rug(m, paint.teal, 3.4, 2.2)).place([3.4, 0, -11.6], 0, () =>
    rug(m, paint.blue, 4.4, 3),
  );
  m.place([0.2, 0, -14.4], 0, () => table(m));
  m.place([-2.4, 0, -14.8], 0, () => {
    m.box(paint.wood, [1, 0.6, 0.6], [0, 0, 0]).solid([1, 1, 0.6], [0, 0, 0]);
    for (const x of [-0.35, 0, 0.35]) m.box(paint.gold, [0.08, 0.62, 0.63], [x, 0, 0]);
  });

  boards(m, [6, 3], [4, 0, -6.5]);
  m.place([4, 0, -5.05], 0, () => railing(m, 6));
  for (const x of [1.05, 6.95]) {
    m.place([x, 0, -6.5], quarter, () => railing(m, 2.9)).place([x, 0.98, -5.05], 0, () => lantern(m));
  }
  for (const x of [2.5, 5.5]) m.place([x, 0.6, -4.82], 0, () => flowers(m, 1.8, '#f27d98'));
}

export function buildInn(): Part[] {
  const [below, above, top] = [new Model(), new Model(), new Model()];
  taproom(below);
  stairs(below);
  for (const x of [1.8, 6.8]) {
    below.box(paint.stone, [0.4, 0.5, 0.4], [x, 0, -5.2]).solid([0.3, 2, 0.3], [x, 0, -5.2]);
    above.box(paint.beam, [0.22, 2.3, 0.22], [x, 0.5, -5.2]);
  }
  above.place([0, storeyHeight, 0], 0, () => upstairs(above));
  above.place([-3.3, 2.05, -7.35], -0.8, () => {
    above.box(paint.iron, [0.06, 0.06, 1.4], [0, 0.9, 0]).box(paint.teal, [0.08, 0.85, 0.9], [0, 0, 0.15]);
    above.add(paint.gold, new THREE.OctahedronGeometry(1).scale(0.12, 0.36, 0.25), [0, 0.42, 0.15]);
  });
  top.place([0, 2 * storeyHeight, -13], 0, () => roof(top, '#c2573c', 14, 10, 3.2));
  return [
    ...walls(below, 0, ['w-wd-ww', 'w-w--', '-----w-', '-w--w']),
    ...walls(above, 1, ['ww-w-dw', 'w-w-w', 'w-w-w-w', '-w-w-']),
    { model: below, storey: 0 },
    { model: above, storey: 1 },
    { model: top, storey: 2 },
  ];
}
