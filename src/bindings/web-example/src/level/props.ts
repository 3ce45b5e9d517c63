// Things that stand about. Each is built at the model's origin, with its front toward +z.
import * as THREE from 'three';
import { flame, type Model } from '../model';

export const paint = {
  beam: '#664530',
  wood: '#a9744a',
  pale: '#cfa16b',
  plaster: '#f5e6c8',
  stone: '#a39d98',
  iron: '#3a3740',
  leaf: '#5f9c4b',
  linen: '#fbf3e2',
  red: '#c8503f',
  teal: '#3a8f8a',
  gold: '#e9b23f',
  blue: '#4a72b0',
  plum: '#8b5a96',
};

export function barrel(m: Model): void {
  m.cylinder(paint.wood, [0.32, 0.45, 0.4], [0, 0, 0]).cylinder(paint.wood, [0.4, 0.45, 0.32], [0, 0.45, 0]);
  m.cylinder(paint.iron, [0.36, 0.06, 0.37], [0, 0.17, 0]).cylinder(paint.iron, [0.37, 0.06, 0.36], [0, 0.67, 0]);
  m.cylinder(paint.pale, [0.28, 0.02, 0.28], [0, 0.9, 0]).solid([0.7, 1, 0.7], [0, 0, 0]);
}

export function lantern(m: Model): void {
  m.cylinder(flame, [0.08, 0.22, 0.12], [0, 0, 0], 4).cylinder(paint.iron, [0.17, 0.12, 0.02], [0, 0.22, 0], 4);
}

export function flowers(m: Model, width: number, colour: string): void {
  m.box(paint.wood, [width, 0.2, 0.3], [0, 0, 0]);
  for (let x = 0.15 - width / 2; x < width / 2; x += 0.24) {
    m.ball(paint.leaf, [0.18, 0.14, 0.18], [x, 0.25, 0], 0);
    m.ball(colour, [0.08, 0.08, 0.08], [x, 0.38, 0.08 * Math.sin(x * 20)], 0);
  }
}

export function table(m: Model): void {
  m.cylinder(paint.beam, [0.25, 0.7, 0.1], [0, 0, 0]).cylinder(paint.pale, [0.65, 0.08, 0.65], [0, 0.7, 0], 10);
  m.cylinder(paint.linen, [0.16, 0.02, 0.19], [0.25, 0.78, 0.2]).ball(
    paint.gold,
    [0.12, 0.06, 0.08],
    [0.25, 0.83, 0.2],
  );
  m.cylinder(paint.stone, [0.07, 0.16, 0.06], [-0.35, 0.78, 0.1]).cylinder(
    flame,
    [0.035, 0.16, 0.02],
    [0, 0.78, -0.15],
  );
  for (const x of [-0.9, 0.9]) {
    m.cylinder(paint.beam, [0.16, 0.38, 0.1], [x, 0, 0], 5).cylinder(paint.red, [0.21, 0.08, 0.21], [x, 0.38, 0]);
  }
  m.solid([2.1, 1, 1.1], [0, 0, 0]);
}

export function bed(m: Model, blanket: string): void {
  m.box(paint.beam, [1.3, 0.3, 2.1], [0, 0, 0]).box(paint.beam, [1.3, 0.95, 0.1], [0, 0, -1.05]);
  m.box(paint.linen, [1.2, 0.16, 2], [0, 0.3, 0]).box(blanket, [1.26, 0.22, 1.35], [0, 0.28, 0.35]);
  m.ball(paint.linen, [0.42, 0.12, 0.22], [0, 0.52, -0.7]).solid([1.3, 1, 2.1], [0, 0, 0]);
}

export function rug(m: Model, colour: string, width: number, depth: number): void {
  m.box(colour, [width, 0.01, depth], [0, 0, 0]).box(paint.gold, [width - 0.3, 0.02, depth - 0.3], [0, 0, 0]);
  m.box(colour, [width - 0.45, 0.03, depth - 0.45], [0, 0, 0]);
}

export function railing(m: Model, length: number): void {
  const gaps = Math.round(length / 0.45);
  for (let i = 0; i <= gaps; i++) m.box(paint.beam, [0.07, 0.9, 0.07], [length * (i / gaps - 0.5), 0, 0]);
  m.box(paint.wood, [length + 0.1, 0.08, 0.14], [0, 0.9, 0]).solid([length, 1, 0.1], [0, 0, 0]);
}

/** Half-timbered plaster from `bottom` to `top`, in bays of 2 m. A bay is w for a window, d for a door, or a dash. */
export function wall(m: Model, bays: string, bottom: number, top: number, plaster = paint.plaster): void {
  const height = top - bottom;
  m.box(paint.beam, [bays.length * 2 + 0.3, 0.2, 0.42], [0, top - 0.21, 0]);
  for (let i = 0; i <= bays.length; i++)
    m.box(paint.beam, [0.22, height - 0.1, 0.38], [2 * i - bays.length, bottom, 0]);
  bays.split('').forEach((bay, i) => {
    const x = 2 * i + 1 - bays.length;
    const from = bay === 'd' ? 2.3 : bottom;
    m.box(plaster, [2, top - from - 0.1, 0.28], [x, from, 0]);
    if (bay === 'd') m.box(paint.beam, [2, 0.16, 0.36], [x, 2.2, 0]);
    if (bay === '-') {
      const lean = Math.atan2(1.8, height) * (x < 0 ? -1 : 1);
      m.box(
        paint.beam,
        [0.13, Math.hypot(1.8, height) - 0.2, 0.34],
        [x + 0.9 * Math.sign(lean), bottom, 0],
        [0, 0, lean],
      );
    }
    if (bay !== 'w') return;
    m.box(paint.beam, [1, 1.15, 0.34], [x, 1.1, 0]).box(
      flame.clone().multiplyScalar(0.75),
      [0.8, 0.95, 0.36],
      [x, 1.2, 0],
    );
    m.box(paint.beam, [0.06, 1, 0.4], [x, 1.2, 0]).box(paint.beam, [0.9, 0.06, 0.4], [x, 1.7, 0]);
    for (const side of [-0.66, 0.66]) m.box(paint.teal, [0.3, 1.1, 0.06], [x + side, 1.12, 0.18]);
    m.place([x, 0.85, 0.33], 0, () => flowers(m, 1.1, i % 2 ? '#f27d98' : '#ffd45e'));
  });
}

/** Tiles over a building of this size, with the ridge along x. */
export function roof(m: Model, colour: string, width: number, depth: number, rise: number): void {
  const gable = new THREE.Shape(
    [
      [-depth / 2, 0],
      [depth / 2, 0],
      [0, rise],
    ].map(([x, y]) => new THREE.Vector2(x, y)),
  );
  const attic = new THREE.ExtrudeGeometry(gable, { depth: width + 0.2, bevelEnabled: false });
  m.add(paint.plaster, attic, [-width / 2 - 0.1, 0, 0], [0, Math.PI / 2, 0]);
  const pitch = Math.atan2(rise, depth / 2);
  for (const yaw of [0, Math.PI]) {
    m.place([0, 0, 0], yaw, () => {
      for (let z = 0.25, row = 0; z < depth / 2 + 0.5; z += 0.5, row++) {
        const tile = new THREE.Color(colour).multiplyScalar(row % 2 ? 1 : 0.86);
        m.box(tile, [width + 1, 0.1, 0.75], [0, rise - z * Math.tan(pitch) + 0.06, z], [pitch - 0.13, 0, 0]);
      }
    });
  }
  m.box(paint.beam, [width + 1.1, 0.2, 0.3], [0, rise + 0.03, 0]);
  m.box(paint.stone, [0.9, rise + 0.8, 0.9], [1.2 - width / 2, 0, -0.8]);
  m.box(paint.iron, [1.05, 0.15, 1.05], [1.2 - width / 2, rise + 0.8, -0.8]);
}
