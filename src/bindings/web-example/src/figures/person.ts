import type * as THREE from 'three';
import { lantern, paint } from '../level/props';
import { Model, pick } from '../model';
import { Figure, joint, type Stride } from './figure';

export interface Look {
  coat: string;
  skin: string;
  hair: string;
  role?: 'hero' | 'friend' | 'guard' | 'guide' | 'farmer' | undefined;
}

const steel = '#c3cad4';

function head({ coat, skin, hair, role }: Look): Model {
  const m = new Model().ball(skin, [0.2, 0.21, 0.2], [0, 0.19, 0]).ball(skin, [0.05, 0.04, 0.04], [0.2, 0.16, 0], 0);
  m.ball(role === 'guard' ? steel : hair, [0.21, 0.2, 0.22], [-0.05, 0.25, 0]);
  for (const z of [-0.08, 0.08]) m.box(paint.iron, [0.03, 0.06, 0.04], [0.175, 0.18, z]);
  if (role === 'friend') m.ball(hair, [0.11, 0.22, 0.1], [-0.27, 0.14, 0]);
  if (role === 'guard')
    m.cylinder(steel, [0.29, 0.05, 0.2], [-0.02, 0.28, 0]).ball(coat, [0.2, 0.1, 0.04], [-0.07, 0.49, 0]);
  if (role === 'farmer') m.cylinder('#e3c57c', [0.36, 0.22, 0.04], [-0.04, 0.32, 0]);
  if (role === 'guide') {
    m.cylinder(coat, [0.36, 0.04, 0.3], [-0.02, 0.32, 0]).cylinder(
      coat,
      [0.27, 0.48, 0],
      [-0.04, 0.35, 0],
      8,
      [0, 0, 0.08],
    );
    m.ball(hair, [0.09, 0.17, 0.13], [0.14, -0.01, 0]);
  }
  return m;
}

function torso({ coat, role }: Look): Model {
  const hem = role === 'guide' || role === 'friend' ? 0.36 : 0.16;
  const m = new Model().cylinder(role === 'guard' ? steel : coat, [0.18, 0.4, 0.22], [0, 0.08, 0]);
  m.cylinder(coat, [0.22, 0.08, 0.09], [0, 0.48, 0]).cylinder(coat, [0.21 + hem / 4, hem + 0.08, 0.18], [0, -hem, 0]);
  m.cylinder(paint.beam, [0.2, 0.07, 0.195], [0, 0.06, 0]);
  if (role === 'hero') {
    m.cylinder(paint.gold, [0.19, 0.09, 0.14], [0, 0.49, 0]).box(paint.wood, [0.18, 0.34, 0.32], [-0.27, 0.1, 0]);
    m.cylinder(paint.linen, [0.08, 0.44, 0.08], [-0.29, 0.5, -0.22], 6, [Math.PI / 2, 0, 0]);
  }
  if (role === 'guard') {
    m.cylinder(coat, [0.28, 0.05, 0.25], [-0.22, 0.25, 0], 8, [0, 0, Math.PI / 2]).ball(
      paint.gold,
      [0.05, 0.08, 0.08],
      [-0.28, 0.25, 0],
    );
  }
  return m;
}

export class Person extends Figure {
  protected readonly head: THREE.Object3D;
  private readonly chest: THREE.Object3D;
  private readonly sides;

  constructor(look: Look) {
    super(look.role === 'guide' ? 2.05 : 1.8, 1.4);
    this.chest = joint(this.body, [0, 0.76, 0], torso(look));
    this.head = joint(this.chest, [0, 0.53, 0], head(look));
    this.sides = [-1, 1].map((side) => {
      const hand = new Model().cylinder(look.coat, [0.055, 0.2, 0.06], [0, -0.2, 0], 6);
      hand.ball(look.skin, [0.065, 0.07, 0.065], [0, -0.24, 0], 0);
      if (side < 0 && look.role === 'guide') hand.place([0, -0.6, 0], 0, () => lantern(hand));
      const boot = new Model().cylinder(paint.beam, [0.07, 0.36, 0.085], [0, -0.36, 0], 6);
      boot.box(paint.beam, [0.24, 0.09, 0.13], [0.04, -0.38, 0]);
      const arm = joint(
        this.chest,
        [0, 0.45, 0.26 * side],
        new Model().ball(look.coat, [0.08, 0.18, 0.08], [0, -0.11, 0]),
      );
      const leg = joint(
        this.body,
        [0, 0.76, 0.1 * side],
        new Model().cylinder('#4b4658', [0.075, 0.4, 0.095], [0, -0.4, 0], 6),
      );
      return { side, arm, leg, elbow: joint(arm, [0, -0.24, 0], hand), knee: joint(leg, [0, -0.38, 0], boot) };
    });
  }

  protected pose({ phase, walk, run, forward, leftward, wave, seconds }: Stride): void {
    const reach = 0.48 * walk + 0.35 * run;
    this.body.position.y = (0.09 * run - 0.04 * walk) * Math.sin(phase) ** 2;
    this.chest.rotation.z = -0.14 * run + 0.015 * Math.sin(2 * seconds);
    for (const { side, arm, elbow, leg, knee } of this.sides) {
      const swing = side * Math.sin(phase) * reach;
      const lift = Math.max(0, side * Math.cos(phase)) * (0.8 * walk + run);
      leg.rotation.set(0.5 * swing * leftward, 0, swing * forward + 0.3 * lift);
      knee.rotation.z = -lift;
      const raised = side > 0 ? wave : 0;
      arm.rotation.set(-0.12 * side - 0.4 * raised, 0, -swing * forward * (1 - raised) + 2.1 * raised);
      elbow.rotation.z = 0.2 + 1.1 * run + raised * (0.6 + 0.6 * Math.sin(11 * seconds));
    }
  }
}

/** In quiet colours, so that the party stands out. */
export function townsperson(roll: () => number): Person {
  const person = new Person({
    coat: pick(['#a8906c', '#8a9a78', '#b58a78', '#7f8fa0', '#c9b892', '#94798a'], roll()),
    skin: pick(['#f2c29b', '#d9a074', '#a8704a', '#7a4e33'], roll()),
    hair: pick(['#2f2622', '#6b4226', '#b9b2a8', '#c99a4a'], roll()),
    role: pick(['farmer', 'friend', undefined] as const, roll()),
  });
  person.root.scale.setScalar(0.88 + 0.12 * roll());
  return person;
}
