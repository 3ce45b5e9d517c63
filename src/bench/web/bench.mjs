// Times 1,000 followers through the npm package and through the native library. They take turns of one simulated second,
// so that a busy spell of the machine falls on both. Usage: node bench.mjs PACKAGE_FOLDER PEER
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const [PLAYERS, PARTY, HZ, SECONDS, FIELD, MOST_RATIO] = [250, 4, 60, 30, 36, 3];

let seed = 1;
function between(least, most) {
  seed = (seed * 48271) % 2147483647;
  return least + ((most - least) * seed) / 2147483647;
}

// As in kite-bench: errands of 2 to 7 s at a walk or a run, with stops of 0.5 to 2.5 s, each in a field of its own.
function* errands(index) {
  const [homeX, homeY] = [FIELD * (index % 16), FIELD * Math.floor(index / 16)];
  let [x, y] = [homeX, homeY];
  for (;;) {
    const heading = Math.atan2(homeY + between(-12, 12) - y, homeX + between(-12, 12) - x);
    const facing = (heading * 180) / Math.PI;
    const stride = (between(0, 1) < 0.5 ? 1.5 : 5) / HZ;
    for (let ticks = between(2, 7) * HZ; ticks > 0; --ticks) {
      [x, y] = [x + stride * Math.cos(heading), y + stride * Math.sin(heading)];
      yield [x, y, facing];
    }
    for (let ticks = between(0.5, 2.5) * HZ; ticks > 0; --ticks) yield [x, y, facing];
  }
}
const walks = Array.from({ length: PLAYERS }, (_, index) => errands(index));
function nextPoses(ticks) {
  const poses = new Float64Array(3 * PLAYERS * ticks);
  for (let pose = 0; pose < PLAYERS * ticks; ++pose) poses.set(walks[pose % PLAYERS].next().value, 3 * pose);
  return poses;
}

const start = nextPoses(1);
const turns = Array.from({ length: SECONDS }, () => nextPoses(HZ));
const kite = await createRequire(import.meta.url)(process.argv[2])();
const world = kite.createWorld();
const players = walks.map((_, index) =>
  world.addPlayer({ x: start[3 * index], y: start[3 * index + 1], facing: start[3 * index + 2] }),
);
const followers = players.flatMap((player) => Array.from({ length: PARTY }, () => player.addFollower()));

function play(poses, sumSoFar) {
  let sum = sumSoFar;
  for (let at = 0; at < poses.length;) {
    for (const player of players) player.setPose({ x: poses[at++], y: poses[at++], facing: poses[at++] });
    world.step(1 / HZ);
    for (const follower of followers) {
      const body = follower.body();
      sum += body.x + body.y;
    }
  }
  return sum;
}

const peer = spawn(process.argv[3], [PLAYERS, PARTY, HZ], { stdio: ['pipe', 'pipe', 'inherit'] });
const replies = createInterface(peer.stdout)[Symbol.asyncIterator]();
peer.stdin.write(new Uint8Array(start.buffer));
const [native, web] = [[], []];
let sum = 0;
for (const poses of turns) {
  peer.stdin.write(new Uint8Array(poses.buffer));
  const [seconds, nativeSum] = (await replies.next()).value.split(' ').map(Number);
  native.push(seconds);
  const began = process.cpuUsage(); // of all threads, so compiling and collecting garbage count too
  sum = play(poses, sum);
  const { user, system } = process.cpuUsage(began);
  web.push((user + system) / 1e6);
  if (sum !== nativeSum) throw new Error('the two did not move their followers alike');
}
peer.stdin.end();

console.log(
  `${followers.length} followers at ${HZ} Hz, in Node ${process.versions.node}. Processor time for each follower and step:`,
);
for (const [name, first] of [
  [`all ${SECONDS} s, from cold`, 0],
  [`the last ${SECONDS / 2} s`, SECONDS / 2],
]) {
  const each = (times) =>
    (1e9 * times.slice(first).reduce((all, time) => all + time)) / (followers.length * HZ * (SECONDS - first));
  const figures = `native ${each(native).toFixed(0)} ns, web ${each(web).toFixed(0)} ns, ratio ${(each(web) / each(native)).toFixed(2)}`;
  console.log(`  ${name.padEnd(22)}${figures} (target: at most ${MOST_RATIO})`);
}
