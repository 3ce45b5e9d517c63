// Makes docs/pictures/web-game.png from the built game. It needs Node 22, pngquant, and a run of .ci/web.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, root, Session } from './session.ts';

const browser = await launch();
const session = await Session.open(browser, { width: 1200, height: 675 });
await session.play(3);
await session.page.keyboard.press('g');
await session.play(2);
await session.walk([
  [-3, 7],
  [-4, 4],
]);
await session.hold('w', 'e');
await session.play(0.15);
await session.hold('w');
await session.play(2.2);
await session.page.evaluate(() => game.view.draw());
const small = execFileSync('pngquant', ['--nofs', '--speed=1', '-'], { input: await session.page.screenshot() });
writeFileSync(join(root, 'docs/pictures/web-game.png'), small);
await browser.close();
