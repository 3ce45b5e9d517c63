// What is in the package, and that it agrees with kite.h and with the manual.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync, inflateRawSync } from 'node:zlib';

import loadKite from 'kite-follow';

import { inCheckout, installed, kiteCommand, textOf } from './support/paths.mjs';

const require = createRequire(import.meta.url);

test("it has the library's version, and passes its own check", async () => {
  const kite = await loadKite();
  assert.equal(kite.version, /project\(kite VERSION (\S+)/.exec(textOf('CMakeLists.txt'))[1]);
  assert.equal(kite.version, require('kite-follow/package.json').version);
  assert.equal(kite.selfCheck(), 0);
});

test('require gives the same loader, and neither way makes a global', () => {
  assert.equal(require('kite-follow'), loadKite);
  assert.equal('loadKite' in globalThis, false);
});

test('the script and the whole tarball are each at most 250 kB gzipped', (context) => {
  const sizes = [
    gzipSync(readFileSync(join(installed, 'dist/kite-follow.js'))).length,
    statSync('kite-follow.tgz').size,
  ];
  context.diagnostic(`${sizes.join(' and ')} bytes`);
  assert.ok(Math.max(...sizes) <= 250_000);
});

test('it names no header of the machine that built it, as assertions would', () => {
  const [packed] = /[\w+/]{10000,}=*/.exec(readFileSync(join(installed, 'dist/kite-follow.js'), 'utf8'));
  const wasm = inflateRawSync(Buffer.from(packed, 'base64')).toString('latin1');
  assert.equal(/\/[\w./-]+\.(?:hpp|inl)/.exec(wasm)?.[0], undefined);
});

test('it holds the licence of all that is compiled in', () => {
  for (const name of ['emscripten', 'fflate', 'glm', 'llvm', 'musl', 'nlohmann_json']) {
    const folder = join(installed, 'licences', name);
    assert.match(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'), /Permission is hereby granted/, name);
  }
  assert.equal(readFileSync(join(installed, 'LICENSE'), 'utf8'), textOf('LICENSE'));
});

test('no lock file names a registry', () => {
  for (const folder of ['src/bindings/web', 'tests/web'])
    assert.doesNotMatch(textOf(folder, 'package-lock.json'), /"resolved"/);
});

// Other constants become names by themselves, and tsc refuses a call whose signature has changed.
test('every function, field and flag of kite.h is bound', async () => {
  const { readHeader } = await import(inCheckout('src/bindings/web/tools/header.mjs'));
  const header = textOf('src/follow/include/kite/kite.h');
  const { functions, structs, constants } = readHeader(header);
  assert.equal(functions.length, header.match(/^KITE_API /gm).length);
  const folder = 'src/bindings/web/src';
  const source = readdirSync(inCheckout(folder))
    .map((name) => textOf(folder, name))
    .join('')
    .replace(/\/\/.*/g, '');
  const fields = Object.entries(structs)
    .filter(([name]) => name !== 'kite_vec2' && name !== 'kite_place')
    .flatMap(([name, struct]) =>
      Object.keys(struct.fields).map((field) => `${name}.${field === 'size' ? 'sizeof' : field}`),
    );
  const flags = Object.keys(constants).filter((name) => /_(POSE|HAS|LOAD)_/.test(name));
  const names = [...functions.map(({ name }) => `_${name}`), ...fields, ...flags];
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\\b${name}\\b`).test(source)),
    [],
  );
});

for (const page of [inCheckout('docs/javascript.md'), join(installed, 'README.md')]) {
  test(`the code in ${page.split('/').at(-1)} compiles as strict TypeScript, and runs`, () => {
    const name = `sample-${page.split('/').at(-1).replace('.md', '')}`;
    const code = [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join('');
    const given = "import { navMesh, presetText, save } from './support/game.mjs';\n";
    writeFileSync(`${name}.mts`, given + code);
    execFileSync(
      'node_modules/.bin/tsc',
      ['--ignoreConfig', '--strict', '--allowJs', '--skipLibCheck', '--module', 'nodenext', '--noEmit', `${name}.mts`],
      { stdio: 'inherit' },
    );
    writeFileSync(`${name}.mjs`, given + code);
    writeFileSync('dog.json', execFileSync(kiteCommand, ['preset', 'show', 'dog']));
    assert.match(execFileSync(process.execPath, [`${name}.mjs`], { encoding: 'utf8' }), /follower is at/);
  });
}
