// A level for recast-navigation to bake: a yard, and a balcony over it with stairs, a ladder and a ledge to drop from.
import { init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

await init();

export const [LADDER, DROP, STOREY] = [7, 8, 3];

export function house(unit = 1) {
  const positions = [];
  const indices = [];
  const quad = (...corners) => {
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
    positions.push(...corners.flat().map((metres) => metres * unit));
  };
  const slab = (x, z, toX, toZ, height, toHeight = height) =>
    quad([x, height, z], [x, height, toZ], [toX, toHeight, toZ], [toX, toHeight, z]);
  const wall = (x, z, toX, toZ) => quad([x, 0, z], [toX, 0, toZ], [toX, 2.5, toZ], [x, 2.5, z]);
  slab(0, 0, 30, 20, 0);
  slab(14, 2, 28, 18, STOREY);
  slab(6, 2, 14, 4.5, 0, STOREY);
  wall(10, 8, 10, 12);
  wall(10, 13.6, 10, 20);
  wall(18, 10, 26, 10);
  return { positions, indices };
}

export function bake({ positions, indices }, { generate = generateSoloNavMesh, unit = 1, links = true } = {}) {
  const at = (x, y, z) => ({ x: x * unit, y: y * unit, z: z * unit });
  const link = (userId, startPosition, endPosition) => ({ userId, startPosition, endPosition, radius: 0.5 * unit });
  const offMeshConnections = [
    { ...link(LADDER, at(29, 0, 15), at(27.3, STOREY, 15)), bidirectional: true, flags: 2, area: 5 },
    { ...link(DROP, at(14.7, STOREY, 16), at(12.5, 0, 16)), bidirectional: false, flags: 1 },
  ];
  const cells = {
    cs: 0.15 * unit,
    ch: 0.1 * unit,
    walkableRadius: 2,
    walkableHeight: 18,
    walkableClimb: 4,
    tileSize: 48,
  };
  const { navMesh, error } = generate(positions, indices, {
    ...cells,
    offMeshConnections: links ? offMeshConnections : [],
  });
  if (!navMesh) throw new Error(error);
  return navMesh;
}
