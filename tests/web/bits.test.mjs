// The package gives the sandbox's bits, however it is loaded. .ci/web writes scenes.bin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { build } from 'esbuild';
import loadKite from 'kite-follow';
import { chromium } from 'playwright-core';

import { installed } from './support/paths.mjs';
import { playScenes } from './support/play_scenes.mjs';

const scenes = () => new Uint8Array(readFileSync('scenes.bin')).buffer;

function expectAllToMatch(context, { scenes, bodies, strays }) {
  context.diagnostic(`${scenes} scenes, ${bodies} bodies`);
  assert.deepEqual(strays, []);
  assert.ok(scenes >= 20);
}

test('every open-ground scenario matches the sandbox in Node', async (context) => {
  expectAllToMatch(context, playScenes(await loadKite(), scenes()));
});

test('one changed bit is noticed', async () => {
  const changed = new Uint8Array(scenes());
  const followers = new DataView(changed.buffer).getUint32(72, true);
  const orders = 80 + 8192 * followers;
  assert.equal(changed[orders], 0);
  changed[orders + 4 + changed[orders + 4]] ^= 1; // after the first pose, which begins with its size
  assert.equal(playScenes(await loadKite(), changed.buffer, 1).strays.length, 1);
});

describe('in Chromium', () => {
  let browser;
  before(async () => {
    const executablePath =
      process.env.KITE_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  after(() => browser?.close());

  async function openFile(html) {
    writeFileSync('page.html', `<!doctype html>${html}`);
    const page = await browser.newPage();
    await page.goto(pathToFileURL('page.html').href);
    return page;
  }
  const scriptTag = '<script src="node_modules/kite-follow/dist/kite-follow.js"></script>';

  test('a script tag on file:// matches the sandbox in every open-ground scenario', async (context) => {
    const page = await openFile(`${scriptTag}<input type="file">`);
    await page.setInputFiles('input', 'scenes.bin');
    const play = `(${playScenes})(await loadKite(), await document.querySelector('input').files[0].arrayBuffer())`;
    expectAllToMatch(context, await page.evaluate(`(async () => ${play})()`));
  });

  test("a script tag leaves alone the module and process of a page that has Node's, as RPG Maker's does", async () => {
    const node =
      "var module = { exports: 'own' }, process = { versions: { node: '14' } }, require = () => { throw 1; };";
    const page = await openFile(`<script>${node}</script>${scriptTag}`);
    assert.deepEqual(await page.evaluate('loadKite().then((kite) => [kite.selfCheck(), module.exports])'), [0, 'own']);
  });

  const game = (from) =>
    `import load from '${from}'; window.result = load().then((kite) => [kite.selfCheck(), typeof loadKite]);`;

  test('it loads from a bundle', async () => {
    const { warnings } = await build({
      stdin: { contents: game('kite-follow'), resolveDir: '.' },
      bundle: true,
      outfile: 'bundle.js',
    });
    assert.deepEqual(warnings, []);
    assert.deepEqual(await (await openFile('<script src="bundle.js"></script>')).evaluate('result'), [0, 'undefined']);
  });

  test('it loads as a module with no bundler, on a page that forbids eval', async (context) => {
    const files = {
      '/': '<!doctype html><script type="module" src="game.js"></script>',
      '/game.js': game('./kite-follow.mjs'),
    };
    for (const name of ['/kite-follow.mjs', '/kite-follow.js'])
      files[name] = readFileSync(join(installed, 'dist', name));
    const server = createServer(({ url }, response) => {
      response.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript');
      response.setHeader('Content-Security-Policy', "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
      response.end(files[url]);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    context.after(() => server.close().closeAllConnections());
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    assert.deepEqual(await page.evaluate('result'), [0, 'undefined']);
  });
});
