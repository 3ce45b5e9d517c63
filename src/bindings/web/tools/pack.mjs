// Makes the npm package from Emscripten's output. Usage: node pack.mjs BUILD_FOLDER ENVIRONMENT OUT_FOLDER
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import zopfli from '@gfx/zopfli';
import { build } from 'esbuild';

const [built, environment, out] = process.argv.slice(2).map((path) => resolve(path));
const binding = resolve(import.meta.dirname, '..');
const root = resolve(binding, '../../..');
const staged = join(built, 'package');
const version = /^project\(kite VERSION (\S+)/m.exec(readFileSync(join(root, 'CMakeLists.txt'), 'utf8'))[1];

// NW.js gives a page a `module` too, so a script tag is told by `this`.
const HAND_OVER = `
var load = bundle.loadKite;
globalThis[Symbol.for('kite-follow')] = load.default = load;
if (self === globalThis) globalThis.loadKite = load;
else if (typeof module === 'object') module.exports = load;
})(this);`;

async function bundleScript() {
  // Deflated first, since base64 would hide its patterns from a server's gzip.
  const deflated = await zopfli.deflateAsync(readFileSync(join(built, 'runtime.wasm')), { numiterations: 5 });
  const packed = Buffer.from(deflated).toString('base64');
  const runtime = join(built, 'packed.mjs');
  writeFileSync(
    runtime,
    `export { default as createRuntime } from './runtime.mjs'; export const packed = '${packed}';`,
  );
  await build({
    entryPoints: [join(binding, 'src/load.ts')],
    outfile: join(staged, 'dist/kite-follow.js'),
    alias: { 'kite:runtime': runtime },
    bundle: true,
    minify: true,
    format: 'iife',
    globalName: 'bundle',
    target: ['chrome85', 'firefox90', 'safari15'],
    define: { 'import.meta.url': '""' },
    banner: {
      js: `/*! kite-follow ${version}, MIT. The package's licences folder covers what is compiled in. */\n(function (self) {\n'use strict';`,
    },
    footer: { js: HAND_OVER },
  });
}

// It checks the whole source, and only the public types are shipped.
function writeTypes() {
  const types = join(built, 'types');
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--outDir', types], {
    cwd: binding,
    stdio: ['ignore', 2, 2],
  });
  for (const name of ['src/types', 'src/api', 'src/levels', 'src/values', 'generated/names']) {
    cpSync(join(types, `${name}.d.ts`), join(staged, 'dist/types', `${name}.d.ts`));
  }
}

// Conda keeps these in its package cache, and not in the environment.
function condaLicences(name) {
  const records = join(environment, 'conda-meta');
  const record = readdirSync(records).find((file) => new RegExp(`^${name}-\\d.*json$`).test(file));
  const folder = join(JSON.parse(readFileSync(join(records, record), 'utf8')).link.source, 'info/licenses');
  if (existsSync(folder)) return folder;
  throw new Error(`The licence of ${name} was in ${folder}, which is gone. Delete ${environment} and run this again.`);
}

function copyLicences() {
  const emscripten = join(
    environment,
    'lib',
    readdirSync(join(environment, 'lib')).find((name) => name.startsWith('emscripten-')),
  );
  const sources = {
    nlohmann_json: condaLicences('nlohmann_json'),
    'emscripten/LICENSE': join(emscripten, 'LICENSE'),
    'musl/COPYRIGHT': join(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
    'llvm/LICENSE.TXT': join(emscripten, 'system/lib/libcxx/LICENSE.TXT'),
    'fflate/LICENSE': join(binding, 'node_modules/fflate/LICENSE'),
  };
  for (const [name, source] of Object.entries(sources))
    cpSync(source, join(staged, 'licences', name), { recursive: true });
  // GLM's comes as a section of its whole manual.
  const manual = readFileSync(join(condaLicences('glm'), 'manual.md'), 'utf8');
  mkdirSync(join(staged, 'licences/glm'));
  writeFileSync(join(staged, 'licences/glm/LICENSE'), /^### (The MIT License.*?)^!\[/ms.exec(manual)[1]);
  cpSync(join(root, 'LICENSE'), join(staged, 'LICENSE'));
}

rmSync(staged, { recursive: true, force: true });
cpSync(join(binding, 'package'), staged, { recursive: true });
const { name, ...manifest } = JSON.parse(readFileSync(join(staged, 'package.json'), 'utf8'));
writeFileSync(join(staged, 'package.json'), `${JSON.stringify({ name, version, ...manifest }, null, 2)}\n`);
writeTypes();
await bundleScript();
copyLicences();

mkdirSync(out, { recursive: true });
for (const file of readdirSync(out)) if (file.startsWith(`${name}-`)) rmSync(join(out, file));
const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', out], { cwd: staged, encoding: 'utf8' });
console.log(join(out, tarball.trim()));
