// All that the game says to Kite, and all that it hears back.
import type { Follower, Kite, KiteEvent, NavMeshGround, Player, PresetSource, Vec3, World } from 'kite-follow';
import type { NavMesh } from 'recast-navigation';

/** Someone whom the game moves, in its own axes. A facing is in degrees, with 0 along +x and 90 along -z. */
interface Actor {
  position: Vec3;
  velocity: Vec3;
  facing: number;
  radius: number;
}

export class Party {
  private readonly world: World;
  private readonly ground: NavMeshGround;
  private readonly player: Player;

  constructor(
    private readonly kite: Kite,
    navMesh: NavMesh,
    hero: Actor,
    sights: Vec3[],
  ) {
    this.world = kite.createWorld();
    this.ground = kite.createNavMeshGround(navMesh, { radius: hero.radius });
    this.world.setGround(this.ground);
    this.world.setPointsOfInterest(sights.map((sight) => this.ground.placeOf(sight)));
    this.player = this.world.addPlayer({ ...this.ground.placeOf(hero.position), facing: hero.facing });
    this.player.keepHistory(30);
  }

  add(preset: PresetSource): Follower {
    return this.player.addFollower(this.kite.createPreset(preset));
  }

  /** Call it every frame, after the hero and the townspeople have moved. */
  step(seconds: number, hero: Actor, people: Actor[], eye: Vec3): KiteEvent[] {
    const place = this.ground.placeOf(hero.position);
    const position = this.ground.placeOf(eye);
    const facing = (Math.atan2(place.y - position.y, place.x - position.x) * 180) / Math.PI;
    this.player.setPose({ ...place, facing: hero.facing, camera: { position, facing } });
    this.world.setPeople(
      people.map(({ position, velocity, radius }) => ({
        ...this.ground.placeOf(position),
        velocity: { x: velocity.x, y: -velocity.z },
        radius,
      })),
    );
    this.world.step(seconds);
    return this.world.events();
  }

  /** How to draw a follower now. */
  read(follower: Follower) {
    const body = follower.body();
    const { state, order } = follower.explain();
    return {
      position: this.ground.positionOf(body),
      facing: body.facing,
      animation: follower.animation(),
      state,
      order,
    };
  }

  /** Without a goal, it follows again. */
  lead(follower: Follower, goal?: Vec3): void {
    follower.order(goal ? { kind: 'lead', to: this.ground.placeOf(goal) } : { kind: 'follow' });
  }

  /** Returns Kite's warnings. For a bad file it throws Kite's message, and changes nothing. */
  applyPreset(file: PresetSource, followers: Follower[]): readonly string[] {
    const preset = this.kite.createPreset(file);
    for (const follower of followers) follower.blendPreset(preset, 1);
    return preset.warnings;
  }

  /** The last half minute and its level, by file ending. The sandbox pairs files that have the same name. */
  capture() {
    return { kitecap: this.player.capture(), obj: this.ground.obj() };
  }
}
