// The innkeeper and the stallholders, who stand behind their counters.
import { MathUtils, Vector3, type Object3D } from 'three';
import { townsperson } from '../figures/person';
import { dice } from '../model';
import { stalls } from './market';

export function buildKeepers(): Object3D[] {
  const roll = dice(7000);
  return [[4.4, -13.9, 0] as const, ...stalls].map(([x, z, yaw]) => {
    const figure = townsperson(roll);
    const facing = MathUtils.radToDeg(yaw) - 90;
    const position = new Vector3(x - 0.5 * Math.sin(yaw), 0, z - 0.5 * Math.cos(yaw));
    figure.update(1, position, facing, { forwardSpeed: 0, leftwardSpeed: 0, turnRate: 0, gaze: facing });
    return figure.root;
  });
}
