import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build, launch, root, Session, toTheBalcony, toTheDoor, toTheStairs } from './session.ts';

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), 'kite-example-'));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function kite(...args: string[]): string {
  return execFileSync(join(build, 'bin/kite'), args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
}

function write(name: string, contents: string | Buffer): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function near(value: number, wanted: number, tolerance: number, what: string): void {
  assert(Math.abs(value - wanted) <= tolerance, `${what} is ${String(value)}, not ${String(wanted)}`);
}

test('a frame moves and draws, and a long pause is not played', async () => {
  const session = await Session.open(browser, { width: 320, height: 240 });
  await session.hold('ArrowLeft');
  const colours = await session.page.evaluate(() => {
    nextFrame(60_000);
    const copy = new OffscreenCanvas(64, 64).getContext('2d');
    copy?.drawImage(document.querySelector('canvas') ?? new Image(), 0, 0, 64, 64);
    return new Set(new Uint32Array(copy?.getImageData(0, 0, 64, 64).data.buffer ?? new ArrayBuffer(0))).size;
  });
  assert(colours > 500, `the picture has only ${String(colours)} colours`);
  near((await session.play(0)).player.x, -0.25, 0.1, 'the way walked in 0.2 s');
  await session.close();
});

test('the party follows through the crowd and upstairs, the guide leads, and kite opens the capture', async () => {
  const session = await Session.open(browser);
  await session.play(3);
  const passed = await session.walk(toTheDoor);
  assert(passed > 0.45 && passed < 1.2, `the nearest passer-by was ${String(passed)} m from a companion`);

  await session.page.keyboard.press('g');
  await session.play(12);
  assert.equal((await session.tags())[3], 'Orrin Await');
  await session.play(3.5); // it beckons after waiting this long
  assert.equal(await session.page.textContent('.tag:last-child .speech'), 'Come along!');
  await session.walk(toTheStairs);
  assert.equal((await session.tags())[3], 'Orrin Lead');
  await session.walk(toTheBalcony);
  const { player, members } = await session.play(6);
  assert.equal(await session.page.textContent('.tag:last-child .speech'), 'Here we are.');
  assert.equal((await session.tags())[3], 'Orrin Wait');
  near(player.y, 3, 0.15, "the player's height");
  for (const { name, position, gap } of members) {
    near(position.y, 3, 0.15, `${name}'s height`);
    assert(gap < 5, `${name} is ${String(gap)} m away`);
  }
  const guide = members[3]?.position ?? assert.fail();
  near(Math.hypot(guide.x - 5.6, guide.z + 6.4), 0, 0.2, "the guide's distance from the goal");

  const [capture = '', level = ''] = await session.capture(folder);
  assert.match(capture, /^kite-[\d-]+\.kitecap$/);
  assert.equal(level, capture.replace('.kitecap', '.obj'));
  await session.close();

  const grade = JSON.parse(kite('grade', capture, '--json')) as { seconds: number; followers: { warps: number }[] };
  assert(grade.seconds >= 30, `the capture is ${String(grade.seconds)} s long`);
  assert.deepEqual(
    grade.followers.map(({ warps }) => warps),
    [0, 0, 0, 0],
  );

  assert.match(kite('replay', capture, '--verify'), /^verified/);
  kite('replay', capture, '--level', level, '--out', 'trace.csv');
  const [header = [], ...rows] = readFileSync(join(folder, 'trace.csv'), 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split(','));
  const cell = (row: string[] | undefined, column: string) => Number(row?.[header.indexOf(column)]);
  near(cell(rows[0], 'height'), 0, 0.15, 'the height at which the trace starts');
  members.forEach(({ name, position: { x, y, z } }, index) => {
    const last = rows.at(index - members.length);
    const off = Math.hypot(cell(last, 'x') - x, cell(last, 'y') + z, cell(last, 'height') - y);
    near(off, 0, 0.25, `the distance from ${name} in the game to ${name} in the trace`);
  });
});

test('a gamepad walks, runs and asks the guide to lead', async () => {
  const session = await Session.open(browser);
  const pad = (axes: number[], ...down: number[]) =>
    session.page.evaluate(
      (state) => {
        navigator.getGamepads = () => [null, state as unknown as Gamepad];
      },
      { axes, buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })) },
    );
  await pad([0.1, -0.1, 0, 0]);
  near((await session.play(0.5)).player.speed, 0, 0, 'the speed with a stick that drifts');
  await pad([0.6, 0, 0, 0]);
  near((await session.play(0.5)).player.speed, 0.85, 0.05, 'the speed at half tilt');
  await pad([1, 0, 0, 0], 0);
  const { player } = await session.play(0.6);
  near(player.speed, 5, 0.1, 'the speed at a run');
  assert(player.x > 2);
  await pad([0, 0, 0, 0], 1);
  await session.play(0.5);
  assert.match((await session.tags())[3] ?? '', /Orrin (Lead|Await)/);

  await pad([0, 0, 0, 0]);
  await session.hold('Shift', 'KeyA');
  near((await session.play(0.6)).player.speed, 5, 0.1, 'the speed with Shift');
  await session.close();
});

test('a dropped preset goes to everyone or to one, and a bad one changes nothing', async () => {
  const session = await Session.open(browser);
  const { page } = session;
  const mins = async () => (await session.play(1.5)).members.map(({ minDistance }) => Number(minDistance.toFixed(2)));
  const preset = (values: object) => JSON.stringify({ format: 'kite-preset', version: 1, ...values });
  assert.deepEqual(await mins(), [1.05, 1.8, 1.4, 1.5]);

  assert.match(await session.drop(join(root, 'presets/reluctant-escort.json')), /to Mira, Biscuit, Aldric, Orrin/);
  assert.deepEqual(await mins(), [3, 3, 3, 3]);

  const markup = '<img src=x onerror=alert(1)>';
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  const answer = await session.drop(
    write(`${markup} 狗.json`, preset({ notes: markup, distance: { min: 2, maxx: 6 } })),
  );
  assert(answer.startsWith(`Applied ${markup} 狗.json to Biscuit\n`), answer);
  assert.match(answer, /distance\.maxx.*distance\.max/);
  assert.equal(await page.innerText('.card:nth-child(2) .notes'), markup);
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(await mins(), [3, 2, 3, 3]);

  const utf16 = Buffer.from(`\uFEFF// Saved by Notepad\r\n${preset({ distance: { min: 2.5 } })}`, 'utf16le');
  await session.drop(write('notepad.json', utf16), '.card:nth-child(3)');
  assert.deepEqual(await mins(), [3, 2, 2.5, 3]);

  const refusal = await session.drop(write('bad.json', preset({ timing: { reaction_delay: 99 } })));
  assert.match(refusal, /^bad\.json was not applied\n+.*timing\.reaction_delay.*99/);
  assert.match(await session.drop(write('empty.json', '')), /^empty\.json was not applied\n+\S/);
  assert.deepEqual(await mins(), [3, 2, 2.5, 3]);
  await session.close();
});
