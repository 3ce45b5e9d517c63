import type * as THREE from 'three';
import { paint } from '../level/props';
import { Model } from '../model';
import { Figure, joint, type Stride } from './figure';

export class Dog extends Figure {
  protected readonly head: THREE.Object3D;
  private readonly tail: THREE.Object3D;
  private readonly legs;

  constructor(fur: string) {
    super(0.85, 0.85);
    const trunk = new Model()
      .ball(fur, [0.38, 0.17, 0.16], [-0.02, 0, 0])
      .ball(paint.linen, [0.16, 0.17, 0.14], [0.2, -0.01, 0]);
    joint(this.body, [0, 0.42, 0], trunk.cylinder(paint.red, [0.125, 0.05, 0.115], [0.26, 0.1, 0], 8, [0, 0, -0.7]));
    const head = new Model()
      .ball(fur, [0.15, 0.14, 0.14], [0.05, 0.08, 0])
      .ball(paint.linen, [0.12, 0.065, 0.075], [0.19, 0.04, 0]);
    head.ball(paint.iron, [0.035, 0.035, 0.035], [0.31, 0.06, 0], 0);
    for (const z of [-1, 1]) {
      head
        .ball(paint.beam, [0.06, 0.12, 0.035], [0, 0.07, 0.15 * z])
        .ball(paint.iron, [0.025, 0.025, 0.025], [0.17, 0.13, 0.06 * z], 0);
    }
    this.head = joint(this.body, [0.31, 0.56, 0], head);
    const tail = new Model()
      .ball(fur, [0.045, 0.14, 0.045], [0, 0.1, 0])
      .ball(paint.linen, [0.04, 0.07, 0.04], [0, 0.24, 0]);
    this.tail = joint(this.body, [-0.35, 0.48, 0], tail);
    this.legs = (
      [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ] as const
    ).map(([end, side]) => {
      const leg = new Model()
        .cylinder(fur, [0.04, 0.34, 0.065], [0, -0.34, 0], 6)
        .box(paint.linen, [0.12, 0.06, 0.08], [0.02, -0.38, 0]);
      return { end, side, leg: joint(this.body, [0.21 * end, 0.38, 0.09 * side], leg) };
    });
  }

  protected pose({ phase, walk, run, forward, leftward, seconds }: Stride): void {
    this.body.position.y = 0.08 * run * Math.abs(Math.cos(phase));
    this.tail.rotation.set(0.5 * (1 - run) * Math.sin(13 * seconds), 0, 0.6 + 0.7 * run);
    for (const { end, side, leg } of this.legs) {
      // At a trot, diagonal legs swing together; at a gallop, the front pair do.
      const swing = end * ((1 - run) * 0.6 * walk * side * Math.sin(phase) + run * Math.sin(phase + 0.3 * side));
      leg.rotation.set(0.5 * swing * leftward, 0, swing * forward);
    }
  }
}
