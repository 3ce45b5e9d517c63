// The player and the townspeople. DetourCrowd keeps them on the navmesh; Kite only watches them.
import { Crowd, type CrowdAgent, type NavMesh } from 'recast-navigation';
import { MathUtils, Mesh, MeshBasicMaterial, RingGeometry, Vector3 } from 'three';
import type { Figure } from './figures/figure';
import { Person, townsperson } from './figures/person';
import { fountain } from './level/market';
import { dice } from './model';

const walkSpeed = 1.7;
const runSpeed = 5;
const townspeople = 16;

export class Walker {
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  readonly radius = 0.3;
  /** Degrees, as Kite measures them: 0 along +x, and 90 along -z. */
  facing = 90;

  constructor(
    readonly agent: CrowdAgent,
    readonly figure: Figure,
  ) {
    this.position.copy(agent.position());
  }

  /** Call it after the crowd has moved. */
  update(dt: number): void {
    const now = this.agent.position();
    this.velocity.copy(now).sub(this.position).divideScalar(dt).setY(0);
    this.position.copy(now);
    const { x, z } = this.agent.velocity();
    const off = MathUtils.euclideanModulo(MathUtils.radToDeg(Math.atan2(-z, x)) - this.facing + 180, 360) - 180;
    const turn = off * (1 - Math.exp(-8 * Math.min(Math.hypot(x, z), 1.5) * dt));
    this.facing += turn;
    const motion = { forwardSpeed: this.velocity.length(), leftwardSpeed: 0, turnRate: turn / dt, gaze: this.facing };
    this.figure.update(dt, this.position, this.facing, motion);
  }
}

export class Walkers {
  readonly player: Walker;
  readonly people: Walker[];
  private readonly crowd: Crowd;
  private readonly roll = dice(9000);

  constructor(navMesh: NavMesh) {
    this.crowd = new Crowd(navMesh, { maxAgents: townspeople + 1, maxAgentRadius: 0.4 });
    const body = { radius: 0.35, height: 1.8, maxSpeed: runSpeed, maxAcceleration: 14, updateFlags: 0 };
    const hero = new Person({ coat: '#d8443a', skin: '#f2c29b', hair: '#5a3825', role: 'hero' });
    const ring = new RingGeometry(0.42, 0.5, 24).rotateX(-Math.PI / 2).translate(0, 0.04, 0);
    hero.root.add(new Mesh(ring, new MeshBasicMaterial({ color: '#fff1b8' })));
    this.player = new Walker(this.crowd.addAgent({ x: 0, y: 0, z: 9 }, body), hero);
    this.people = Array.from({ length: townspeople }, (_, i) => {
      const gait = { maxSpeed: 0.8 + 0.5 * this.roll(), maxAcceleration: 2, updateFlags: 7, collisionQueryRange: 3 };
      const start = { x: (i % 2 ? 1 : -1) * (2.5 + 6 * this.roll()), y: 0, z: 0.7 * i - 5 };
      const walker = new Walker(this.crowd.addAgent(start, { ...body, ...gait }), townsperson(this.roll));
      this.sendAcross(walker);
      return walker;
    });
  }

  /** `wish` is the way that the player wants to go, with a length of up to 1. */
  update(dt: number, wish: Vector3, running: boolean): void {
    this.player.agent.requestMoveVelocity(wish.clone().multiplyScalar(running ? runSpeed : walkSpeed));
    this.crowd.update(dt);
    this.player.update(dt);
    for (const walker of this.people) {
      walker.update(dt);
      if (walker.position.distanceTo(walker.agent.target()) < 0.8) this.sendAcross(walker);
    }
  }

  private sendAcross({ agent, position }: Walker): void {
    // To somewhere else on a ring round the fountain, so that paths cross all over the square.
    const angle = Math.atan2(position.z - fountain.z, position.x) + 1.2 + 3.9 * this.roll();
    agent.requestMoveTarget({ x: 8 * Math.cos(angle), y: 0, z: fountain.z + 8 * Math.sin(angle) });
  }
}
