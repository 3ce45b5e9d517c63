// The keyboard and the first gamepad, as one set of controls.
import { Vector2 } from 'three';

type Action = 'lead' | 'capture' | 'choose' | 'help';

const actionKeys: Record<string, Action> = { KeyG: 'lead', KeyC: 'capture', KeyN: 'choose', KeyH: 'help' };
// Buttons are numbered as in the standard gamepad mapping.
const actionButtons: [number, Action][] = [
  [1, 'lead'],
  [3, 'capture'],
  [2, 'choose'],
  [9, 'help'],
];
const deadZone = 0.2;

export interface Controls {
  /** x is to the right, and y away from the camera. Its length is up to 1. */
  move: Vector2;
  run: boolean;
  /** From -1 to 1, to orbit and to zoom. */
  look: Vector2;
}

export class Input {
  private readonly keys = new Set<string>();
  private buttons: boolean[] = [];

  constructor(private readonly actions: Record<Action, () => void>) {
    addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      this.keys.add(event.code);
      const action = actionKeys[event.code];
      if (action && !event.repeat) actions[action]();
    });
    addEventListener('keyup', (event) => this.keys.delete(event.code));
    addEventListener('blur', () => this.keys.clear());
  }

  /** Call it once a frame: a gamepad sends no events. */
  read(): Controls {
    // A page that is not served securely may have no gamepads at all.
    const pad = 'getGamepads' in navigator ? navigator.getGamepads().find((each) => each !== null) : undefined;
    const before = this.buttons;
    this.buttons = pad?.buttons.map((button) => button.pressed) ?? [];
    for (const [button, action] of actionButtons) if (this.buttons[button] && !before[button]) this.actions[action]();

    const held = (...codes: string[]): number => Number(codes.some((code) => this.keys.has(code)));
    const stick = (axis: number): Vector2 => {
      const tilt = new Vector2(pad?.axes[axis] ?? 0, -(pad?.axes[axis + 1] ?? 0));
      return tilt.setLength(Math.max(0, tilt.length() - deadZone) / (1 - deadZone));
    };
    const x = held('KeyD', 'ArrowRight') - held('KeyA', 'ArrowLeft');
    const y = held('KeyW', 'ArrowUp') - held('KeyS', 'ArrowDown');
    return {
      move: stick(0).add({ x, y }).clampLength(0, 1),
      run: held('ShiftLeft', 'ShiftRight') > 0 || this.buttons[0] === true,
      look: stick(2).add({ x: held('KeyE') - held('KeyQ'), y: held('KeyR') - held('KeyF') }),
    };
  }
}
