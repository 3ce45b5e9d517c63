// The level: what is drawn, and the navmesh that is baked from it.
import type { NavMesh } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import type { Vector3 } from 'three';
import type { Model } from '../model';
import { buildInn } from './inn';
import { buildMarket } from './market';

/** A piece of the level that gets out of the camera's way as one. */
export interface Part {
  model: Model;
  /** Of the inn: 0 is the ground floor, and 2 the roof. */
  storey?: number;
  /** Of one of the inn's walls. */
  outward?: Vector3;
  /** It fades when it hides the player. */
  tall?: boolean;
}

const cell = 0.1;
const cellHeight = 0.05;

export function buildLevel(): { parts: Part[]; navMesh: NavMesh } {
  const parts = [...buildMarket(), ...buildInn()];
  const positions = parts.flatMap((part) => part.model.solids);
  const indices = Array.from({ length: positions.length / 3 }, (_, i) => i);
  const baked = generateSoloNavMesh(positions, indices, {
    cs: cell,
    ch: cellHeight,
    walkableRadius: 4, // cells: a body's radius, plus one
    walkableHeight: Math.round(1.8 / cellHeight),
    walkableClimb: Math.round(0.25 / cellHeight),
    walkableSlopeAngle: 40,
    maxEdgeLen: 60,
    minRegionArea: 60, // cells along a side: drops the islands on table tops and under the stairs
    detailSampleDist: 4,
  });
  if (!baked.success) throw new Error(`The navmesh could not be baked: ${baked.error}`);
  return { parts, navMesh: baked.navMesh };
}
