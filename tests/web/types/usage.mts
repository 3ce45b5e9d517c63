// Compiled, and never run: the types take what is right, and refuse what is wrong.
import loadKite, { type Follower, type Ground, type KiteEvent, type State } from 'kite-follow';

const kite = await loadKite();
const world = kite.createWorld();
const player = world.addPlayer({ x: 0, y: 0, facing: 0 });
const follower: Follower = player.addFollower(kite.createPreset('{}'));

export const file = new Blob([player.capture(), world.save()]);
export const stateAfter = (event: KiteEvent): State | null => (event.type === 'state' ? event.to : null);
export const isStale = (error: unknown): boolean => error instanceof kite.KiteError && error.code === 'staleId';

const ground: Ground = {
  sweep: () => ({ share: 1 }),
  nearest: (point) => point,
  route: (_from, to) => ({ status: 'found', corners: [to], length: 1 }),
};
world.setGround(ground);
follower.setBody(follower.body());

// @ts-expect-error A pose needs a facing.
player.setPose({ x: 0, y: 0 });
// @ts-expect-error A leader needs a place.
follower.order({ kind: 'lead' });
// @ts-expect-error A terrain's answers need heights.
world.setTerrain(ground);
// @ts-expect-error There is no such state.
export const state: State = 'Sleep';
