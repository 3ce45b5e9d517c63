/** One object for each id, for as long as the game holds it, so that `===` works across events and restores. */
export class Handles<Handle extends object> {
  readonly #known = new Map<bigint, WeakRef<Handle>>();
  readonly #make: (id: bigint) => Handle;
  readonly #finalizer = new FinalizationRegistry<bigint>((id) => {
    if (this.#known.get(id)?.deref() === undefined) this.#known.delete(id);
  });

  constructor(make: (id: bigint) => Handle) {
    this.#make = make;
  }

  of(id: bigint): Handle {
    let handle = this.#known.get(id)?.deref();
    if (handle === undefined) {
      handle = this.#make(id);
      this.#known.set(id, new WeakRef(handle));
      this.#finalizer.register(handle, id);
    }
    return handle;
  }
}
