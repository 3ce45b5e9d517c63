// A player goes from place to place, and a party follows.
import { gap, TICK } from './scene.mjs';

const MOST_SHOWN = 20; // faults of one journey
const LINK_TICKS = 60;
const REST_TICKS = 12 / TICK;

const between = (from, to, share) =>
  Object.fromEntries(['x', 'y', 'height'].map((axis) => [axis, from[axis] + (to[axis] - from[axis]) * share]));

/** A pose for each tick, with a long rest at the end. Null if there is no way. */
export function posesOf(ground, from, to, speed) {
  const route = ground.route(from, to);
  if (!route.found) return null;
  const poses = [{ ...from, facing: 0 }];
  for (const corner of route.corners) {
    const start = poses.at(-1);
    const facing = (Math.atan2(corner.y - start.y, corner.x - start.x) * 180) / Math.PI;
    const ticks = corner.link ? LINK_TICKS : Math.ceil(gap(start, corner) / (speed * TICK));
    for (let tick = 1; tick <= ticks; ++tick) {
      const next = between(start, corner, tick / ticks);
      poses.push({ ...next, height: corner.link ? next.height : ground.sweep(poses.at(-1), next).height, facing });
    }
  }
  return poses.concat(Array(REST_TICKS).fill(poses.at(-1)));
}

/** `faultAt(body)` judges each body that Kite has, by something other than the ground itself. */
export function travel(kite, ground, poses, { followers, faultAt }) {
  const world = kite.createWorld();
  world.setGround(ground);
  const player = world.addPlayer(poses[0]);
  const party = Array.from({ length: followers }, () => player.addFollower());
  const crossings = new Map();
  const [faults, links] = [new Set(), []];
  poses.forEach((pose, tick) => {
    player.setPose(pose);
    world.step(TICK);
    for (const { type, follower, reason } of world.events()) {
      if (type === 'warp' || reason.code === 'stuck') faults.add(reason.text);
      if (type !== 'link') continue;
      crossings.set(follower, { ...follower.link(), began: tick });
      links.push(follower.link().id);
    }
    for (const follower of party) {
      const crossing = crossings.get(follower);
      if (!crossing) {
        if (tick % 4 === 0) faults.add(faultAt(follower.body()));
      } else if (tick < crossing.began + LINK_TICKS) {
        follower.setBody({ ...between(crossing.from, crossing.to, (tick - crossing.began) / LINK_TICKS), facing: 0 });
      } else {
        follower.returnBody();
        crossings.delete(follower);
      }
    }
  });
  for (const follower of party) {
    const { found, length, corners } = ground.route(follower.body(), poses.at(-1));
    const isNear = found && length <= follower.explain().maxDistance + 1 && corners.every(({ link }) => link === 0);
    if (!isNear) faults.add(`ended ${length.toFixed(1)} m of walking away, ${follower.explain().state}`);
  }
  faults.delete(null);
  return { faults: [...faults], links, party };
}

/** Walked and run, alone and in fours, between the places that `pick` gives. */
export function journeys(kite, ground, { count, pick, faultAt }) {
  const all = { faults: [], links: [], climbs: 0 };
  for (let done = 0, tries = 0; done < count; ++tries) {
    if (tries > 100 * count) throw new Error('hardly any two places are joined');
    const [from, to] = [pick(), pick()];
    const poses = from && to && ground.route(from, to).length < 90 && posesOf(ground, from, to, done % 2 ? 4.5 : 1.6);
    if (!poses) continue;
    const { faults, links } = travel(kite, ground, poses, { followers: done % 4 < 2 ? 4 : 1, faultAt });
    all.faults.push(...faults.map((fault) => `${JSON.stringify([from, to])}: ${fault}`).slice(0, MOST_SHOWN));
    all.links.push(...links);
    all.climbs += Number(Math.abs(from.height - to.height) > 2);
    ++done;
  }
  return all;
}
