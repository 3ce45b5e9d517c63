// The renderer, the light, and a camera that orbits the player.
import * as THREE from 'three';
import { hearth } from './level/inn';

const up = new THREE.Vector3(0, 1, 0);

export class View {
  readonly scene = new THREE.Scene();
  readonly camera = new THREE.PerspectiveCamera(42, 1, 1, 120);
  private readonly renderer: THREE.WebGLRenderer;
  private readonly focus: THREE.Vector3;
  private yaw = 0;
  private distance = 17;

  constructor(player: THREE.Vector3) {
    this.focus = player.clone();
    this.renderer = new THREE.WebGLRenderer({ antialias: true });
    document.body.prepend(this.renderer.domElement);
    this.renderer.shadowMap.enabled = true;

    const haze = new THREE.Color('#f3dcb8');
    this.scene.background = haze;
    this.scene.fog = new THREE.Fog(haze, 30, 85);
    const sun = new THREE.DirectionalLight('#ffe3b8', 2.5);
    sun.position.set(-20, 28, 22);
    sun.castShadow = true;
    sun.shadow.mapSize.set(2048, 2048);
    sun.shadow.normalBias = 0.05;
    sun.shadow.radius = 2;
    Object.assign(sun.shadow.camera, { left: -26, right: 26, top: 24, bottom: -20, far: 80 });
    const fire = new THREE.PointLight('#ff9440', 6, 7);
    fire.position.copy(hearth);
    this.scene.add(sun, fire, new THREE.HemisphereLight('#c8d6ff', '#e0b48e', 1.75));

    const resize = (): void => {
      this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
      this.renderer.setSize(innerWidth, innerHeight, false);
      this.camera.aspect = innerWidth / innerHeight;
      this.camera.updateProjectionMatrix();
    };
    addEventListener('resize', resize);
    resize();
  }

  /** The direction on the ground that a push of the stick means. */
  toWorld(move: THREE.Vector2): THREE.Vector3 {
    return new THREE.Vector3(move.x, 0, -move.y).applyAxisAngle(up, this.yaw);
  }

  update(dt: number, player: THREE.Vector3, look: THREE.Vector2): void {
    this.yaw -= 1.8 * look.x * dt;
    this.distance = THREE.MathUtils.clamp(this.distance - 12 * look.y * dt, 7, 28);
    this.focus.lerp(player, 1 - Math.exp(-5 * dt));
    const pitch = THREE.MathUtils.mapLinear(this.distance, 7, 28, 0.4, 0.7);
    const target = this.focus.clone().addScaledVector(up, 0.11 * this.distance);
    this.camera.position.setFromSphericalCoords(this.distance, Math.PI / 2 - pitch, this.yaw).add(target);
    this.camera.lookAt(target);
    this.camera.updateMatrixWorld();
  }

  /** Where a point above `feet` is, in pixels, or null if it is behind the camera. */
  onScreen(feet: THREE.Vector3, height: number): { x: number; y: number } | null {
    const { x, y, z } = feet.clone().addScaledVector(up, height).project(this.camera);
    return Math.abs(z) < 1 ? { x: ((1 + x) * innerWidth) / 2, y: ((1 - y) * innerHeight) / 2 } : null;
  }

  draw(): void {
    this.renderer.render(this.scene, this.camera);
  }
}
