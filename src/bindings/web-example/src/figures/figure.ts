// A body made of joints, posed from how it moves. Models face +x, so that a facing is a turn about y.
import * as THREE from 'three';
import type { Model, Triple } from '../model';

const { damp, degToRad, clamp } = THREE.MathUtils;

/** The fields of Kite's animation output that a figure uses. Angles are in degrees. */
export interface Motion {
  forwardSpeed: number;
  leftwardSpeed: number;
  turnRate: number;
  gaze: number;
}

export interface Stride {
  /** Radians through the walk cycle. */
  phase: number;
  /** From 0 when standing to 1 at a walk. */
  walk: number;
  /** From 0 at a walk to 1 at a run. */
  run: number;
  /** The shares of a step that go forward and to the left. */
  forward: number;
  leftward: number;
  /** From 0 to 1, while it beckons. */
  wave: number;
  seconds: number;
}

export function joint(parent: THREE.Object3D, at: Triple, model: Model): THREE.Object3D {
  const mesh = model.mesh();
  mesh.position.set(...at);
  parent.add(mesh);
  return mesh;
}

export abstract class Figure {
  readonly root = new THREE.Group();
  protected readonly body = new THREE.Group();
  protected abstract readonly head: THREE.Object3D;
  private phase = 0;
  private seconds = 0;
  private lastSpeed = 0;
  private waveLeft = 0;

  /** `cycle` is the metres that two walking steps cover. */
  constructor(
    readonly height: number,
    private readonly cycle: number,
  ) {
    this.root.add(this.body);
  }

  beckon(): void {
    this.waveLeft = 1.8;
  }

  update(dt: number, position: THREE.Vector3Like, facing: number, motion: Motion): void {
    this.root.position.copy(position);
    this.root.rotation.y = degToRad(facing);
    this.head.rotation.y = degToRad(motion.gaze - facing);

    // It leans into a turn and into a change of pace, as anything on legs must.
    const turn = degToRad(motion.turnRate);
    const push = (motion.forwardSpeed - this.lastSpeed) / dt;
    const lean = this.body.rotation;
    lean.x = damp(lean.x, clamp(-0.03 * turn * motion.forwardSpeed, -0.3, 0.3), 8, dt);
    lean.z = damp(lean.z, clamp(-0.02 * (push + motion.forwardSpeed), -0.25, 0.15), 8, dt);
    this.lastSpeed = motion.forwardSpeed;

    // A turn on the spot takes small steps too.
    const pace = Math.max(Math.hypot(motion.forwardSpeed, motion.leftwardSpeed), 0.15 * Math.abs(turn), 1e-6);
    const walk = Math.min(1, Math.sqrt(pace / 1.4));
    const run = THREE.MathUtils.smoothstep(pace, 2, 4.5);
    this.phase += (2 * Math.PI * pace * dt) / (this.cycle * Math.max(walk, 0.3) * (1 + run));
    this.seconds += dt;
    this.waveLeft = Math.max(0, this.waveLeft - dt);
    const wave = Math.min(1, 2.5 * Math.sin((Math.PI * this.waveLeft) / 1.8));
    const [forward, leftward] = [motion.forwardSpeed / pace, motion.leftwardSpeed / pace];
    this.pose({ phase: this.phase, walk, run, forward, leftward, wave, seconds: this.seconds });
  }

  protected abstract pose(stride: Stride): void;
}
