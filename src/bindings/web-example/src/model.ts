// Low-poly models from coloured boxes, cylinders and balls. Sizes are in metres, and y is up.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = [number, number, number];
type Colour = THREE.ColorRepresentation;

/** Numbers from 0 to 1 that are the same on every visit. */
export function dice(seed: number): () => number {
  return () => THREE.MathUtils.seededRandom(seed++ * 7919);
}

export function pick<T>(choices: readonly T[], roll: number): T {
  return choices[Math.floor(roll * choices.length) % choices.length] as T;
}

/** Brighter than white, so that it shines even in the shade. */
export const flame = new THREE.Color('#ff8534').multiplyScalar(4);

export class Model {
  /** The corners of the triangles that a navmesh is baked from: x, y, z, x, y, z... */
  readonly solids: number[] = [];
  private readonly shapes: THREE.BufferGeometry[] = [];
  private frame = new THREE.Matrix4();

  /** Runs `build` with the origin moved to `at`, and turned about y. */
  place(at: Triple, yaw: number, build: () => void): this {
    const outer = this.frame;
    this.frame = this.transform(at, [0, yaw, 0]);
    build();
    this.frame = outer;
    return this;
  }

  /** Here and below, `at` is the middle of the shape's base. */
  box(colour: Colour, size: Triple, at: Triple, turn?: Triple): this {
    return this.add(colour, new THREE.BoxGeometry(...size).translate(0, size[1] / 2, 0), at, turn);
  }

  cylinder(colour: Colour, [bottom, height, top]: Triple, at: Triple, sides = 8, turn?: Triple): this {
    return this.add(
      colour,
      new THREE.CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0),
      at,
      turn,
    );
  }

  ball(colour: Colour, radii: Triple, centre: Triple, detail = 1): this {
    return this.add(colour, new THREE.IcosahedronGeometry(1, detail).scale(...radii), centre);
  }

  add(colour: Colour, shape: THREE.BufferGeometry, at: Triple, turn?: Triple): this {
    const flat = (shape.index ? shape.toNonIndexed() : shape).applyMatrix4(this.transform(at, turn));
    const rgb = new THREE.Color(colour).toArray();
    const colours = Array.from({ length: flat.getAttribute('position').count }, () => rgb).flat();
    this.shapes.push(flat.deleteAttribute('uv').setAttribute('color', new THREE.Float32BufferAttribute(colours, 3)));
    return this;
  }

  /** An unseen box, or any other shape, to walk on or round. */
  solid(shape: Triple | THREE.BufferGeometry, at: Triple, turn?: Triple): this {
    const geometry = Array.isArray(shape) ? new THREE.BoxGeometry(...shape).translate(0, shape[1] / 2, 0) : shape;
    this.solids.push(...geometry.toNonIndexed().applyMatrix4(this.transform(at, turn)).getAttribute('position').array);
    return this;
  }

  mesh(): THREE.Mesh<THREE.BufferGeometry, THREE.MeshLambertMaterial> {
    const material = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });
    const mesh = new THREE.Mesh(mergeGeometries(this.shapes), material);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  }

  private transform(at: Triple, turn: Triple = [0, 0, 0]): THREE.Matrix4 {
    const local = new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(...turn)).setPosition(...at);
    return local.premultiply(this.frame);
  }
}
