// Takes the roof, the upper storey and the near walls out of the camera's way, and fades whatever else hides the player.
import * as THREE from 'three';
import { innBounds, storeyHeight } from './level/inn';
import type { Part } from './level/level';

export class Cutaway {
  readonly root = new THREE.Group();
  private readonly pieces;

  constructor(parts: Part[]) {
    this.pieces = parts.map((part) => {
      const mesh = part.model.mesh();
      mesh.material.transparent = part.tall === true || part.storey !== undefined;
      this.root.add(mesh);
      return { ...part, mesh, bounds: new THREE.Box3().setFromObject(mesh) };
    });
  }

  update(dt: number, eye: THREE.Vector3, player: THREE.Vector3): void {
    const chest = player.clone().setY(player.y + 1);
    const sight = new THREE.Ray(chest, eye.clone().sub(chest).normalize());
    const open = sight.intersectsBox(innBounds);
    const playerStorey = Math.round(player.y / storeyHeight);
    for (const { mesh, bounds, storey, outward, tall } of this.pieces) {
      // A wall that is seen edge on counts as near.
      const near = outward !== undefined && outward.dot(eye.clone().sub(bounds.getCenter(new THREE.Vector3()))) > -2;
      const cut = open && storey !== undefined && (storey > playerStorey || (storey === playerStorey && near));
      const wanted = cut ? 0 : tall && sight.intersectsBox(bounds) ? 0.25 : 1;
      const opacity = (mesh.material.opacity = THREE.MathUtils.damp(mesh.material.opacity, wanted, 10, dt));
      mesh.visible = opacity > 0.02;
      mesh.castShadow = !cut;
      mesh.renderOrder = opacity < 0.99 ? 1 : 0; // after all that shows through it
    }
  }

  /** Whether someone here would be standing on a floor that is cut away. */
  hides(feet: THREE.Vector3): boolean {
    const onStairs = feet.z < innBounds.min.z + 2.5;
    return (
      !onStairs && feet.y > storeyHeight / 2 && this.pieces.every(({ storey, mesh }) => storey !== 1 || !mesh.visible)
    );
  }
}
