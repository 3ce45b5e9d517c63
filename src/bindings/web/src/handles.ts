type Known<Handle extends object> = Map<bigint, WeakRef<Handle>>;

// One for all worlds. An engine empties one registry at a time, so many would hold up the one that frees memory.
const finalizer = new FinalizationRegistry<{ known: Known<object>; id: bigint }>(({ known, id }) => {
  if (known.get(id)?.deref() === undefined) known.delete(id);
});

/** One object for each id, for as long as the game holds it, so that `===` works across events and restores. */
export class Handles<Handle extends object> {
  readonly #known: Known<Handle> = new Map();
  readonly #make: (id: bigint) => Handle;

  constructor(make: (id: bigint) => Handle) {
    this.#make = make;
  }

  of(id: bigint): Handle {
    let handle = this.#known.get(id)?.deref();
    if (handle === undefined) {
      handle = this.#make(id);
      this.#known.set(id, new WeakRef(handle));
      finalizer.register(handle, { known: this.#known, id });
    }
    return handle;
  }
}
