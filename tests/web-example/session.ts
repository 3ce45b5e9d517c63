// The built game in headless Chromium, opened from its files. Time passes only when a test says so.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import type {} from '../../src/bindings/web-example/src/main.ts';

declare global {
  /** What the page last gave to requestAnimationFrame. */
  var nextFrame: FrameRequestCallback;
}

export const root = resolve(import.meta.dirname, '../..');
export const build = process.env.KITE_BUILD_DIR ?? join(root, 'build');

export type Spot = readonly [x: number, z: number];
export const toTheDoor: Spot[] = [
  [-3, 6],
  [-3, 0],
  [0, -5],
];
export const toTheStairs: Spot[] = [
  [0, -10],
  [-4, -14],
  [-4, -16.6],
];
export const toTheBalcony: Spot[] = [
  [4.6, -16.6],
  [4.6, -13],
  [4, -9],
  [4, -7],
  [2.8, -6.3],
];

export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.KITE_CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, 'Put chromium on PATH, or name it in KITE_CHROMIUM.');
  return chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader', '--disable-quic'] });
}

export class Session {
  /** Errors that the page raised, and requests for anything but its own files. */
  readonly faults: string[] = [];
  readonly page: Page;
  private held: string[] = [];

  private constructor(page: Page) {
    this.page = page;
  }

  static async open(browser: Browser, { width = 640, height = 480 } = {}): Promise<Session> {
    const page = await browser.newPage({ viewport: { width, height }, offline: true });
    const session = new Session(page);
    const folder = pathToFileURL(join(build, 'package/kite-example/')).href;
    page.on('request', (request) => {
      if (!request.url().startsWith(folder) && !/^(blob|data):/.test(request.url())) session.faults.push(request.url());
    });
    page.on('websocket', (socket) => session.faults.push(socket.url()));
    page.on('pageerror', (error) => session.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && session.faults.push(message.text()));
    await page.addInitScript('window.requestAnimationFrame = (callback) => { window.nextFrame = callback; }');
    await page.goto(`${folder}index.html`);
    await page.waitForFunction(() => !document.body.classList.contains('loading'), null, { polling: 50 });
    assert.equal(await page.textContent('#message p'), '');
    return session;
  }

  async close(): Promise<void> {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }

  /** Plays at 60 Hz, and says how things then stand. */
  play(seconds: number) {
    return this.page.evaluate(
      (frames) => {
        let nearestPasserBy = Infinity;
        for (let frame = 0; frame < frames; frame++) {
          game.update(1 / 60);
          for (const { figure } of game.members) {
            const gaps = game.people.map(({ position }) => position.distanceTo(figure.root.position));
            nearestPasserBy = Math.min(nearestPasserBy, ...gaps);
          }
        }
        const { x, y, z } = game.player.position;
        const members = game.members.map(({ name, figure: { root }, follower }) => ({
          name,
          position: { x: root.position.x, y: root.position.y, z: root.position.z },
          gap: root.position.distanceTo(game.player.position),
          minDistance: follower.explain().minDistance,
        }));
        return { player: { x, y, z, speed: game.player.velocity.length() }, members, nearestPasserBy };
      },
      Math.round(seconds * 60),
    );
  }

  /** Presses these keys, and lets go of any others. */
  async hold(...keys: string[]): Promise<void> {
    for (const key of this.held) if (!keys.includes(key)) await this.page.keyboard.up(key);
    for (const key of keys) if (!this.held.includes(key)) await this.page.keyboard.down(key);
    this.held = keys;
  }

  /** Steers with the keys, as someone would. Returns how near a companion came to a passer-by. */
  async walk(way: Spot[]): Promise<number> {
    let now = await this.play(0);
    let nearest = Infinity;
    for (const [x, z] of way) {
      for (let tries = 0; Math.hypot(x - now.player.x, z - now.player.z) > 0.5; tries++) {
        assert(tries < 100, `On the way to ${String([x, z])}, the player is stuck at ${JSON.stringify(now.player)}.`);
        const key = (off: number, less: string, more: string) => (Math.abs(off) < 0.3 ? [] : [off < 0 ? less : more]);
        await this.hold(...key(x - now.player.x, 'a', 'd'), ...key(z - now.player.z, 'w', 's'));
        now = await this.play(0.25);
        nearest = Math.min(nearest, now.nearestPasserBy);
      }
    }
    await this.hold();
    return nearest;
  }

  /** Drags a file in from outside the browser, and returns the page's answer. */
  async drop(file: string, onto = 'canvas'): Promise<string> {
    const { x, y } = await this.page.evaluate((selector) => {
      document.querySelector('#message b')?.replaceChildren();
      const box = document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, onto);
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devTools.send('Input.dispatchDragEvent', {
        type,
        x,
        y,
        data: { items: [], files: [file], dragOperationsMask: 1 },
      });
    }
    await this.page.waitForFunction(() => document.querySelector('#message b')?.textContent, null, { polling: 20 });
    return this.page.innerText('#message');
  }

  /** Presses the capture key, saves both downloads in `folder`, and returns their names. */
  async capture(folder: string): Promise<string[]> {
    const saves: Promise<string>[] = [];
    const both = this.page.waitForEvent('download', (download) => {
      const name = download.suggestedFilename();
      return saves.push(download.saveAs(join(folder, name)).then(() => name)) === 2;
    });
    await this.page.keyboard.press('c');
    await both;
    return (await Promise.all(saves)).sort();
  }

  tags(): Promise<string[]> {
    return this.page.locator('.pill').allTextContents();
  }
}
