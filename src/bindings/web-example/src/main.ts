import loadKite from 'kite-follow';
import { init as loadRecast } from 'recast-navigation';
import { createGame, type Game } from './game';
import { Hud } from './hud';

declare global {
  /** For the browser's console, and for the test. */
  var game: Game;
}

async function start(): Promise<void> {
  const [kite] = await Promise.all([loadKite(), loadRecast()]);
  globalThis.game = createGame(kite);
  let before = 0;
  requestAnimationFrame(function frame(now) {
    // A slow frame is played in short steps. After a long pause, as in a hidden tab, the time is dropped.
    const elapsed = Math.min((now - before) / 1000, 0.2);
    const steps = Math.ceil(elapsed * 30);
    for (let i = 0; i < steps; i++) game.update(elapsed / steps);
    before = now;
    game.view.draw();
    requestAnimationFrame(frame);
  });
}

start()
  .catch((error: unknown) => new Hud().warn('The game could not start', error))
  .finally(() => document.body.classList.remove('loading'));
