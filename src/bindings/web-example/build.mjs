// node build.mjs [FOLDER] makes the game as static files. A page opened from a file may not load modules or fetch
// anything, so the code is one plain script, with the WebAssembly inside it.
import { copyFileSync, cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';

const here = import.meta.dirname;
const out = resolve(process.argv[2] ?? join(here, '../../../build/package/kite-example'));

await build({
  entryPoints: [join(here, 'src/main.ts')],
  outfile: join(out, 'game.js'),
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  define: { 'import.meta.url': 'location.href' },
});
for (const file of ['index.html', 'style.css']) copyFileSync(join(here, file), join(out, file));

cpSync(join(here, 'node_modules/kite-follow/licences'), join(out, 'licences'), { recursive: true });
for (const name of ['kite-follow', 'three', 'recast-navigation']) {
  copyFileSync(join(here, 'node_modules', name, 'LICENSE'), join(out, 'licences', `${name}.txt`));
}
