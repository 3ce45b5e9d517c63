// The WebAssembly's functions and memory.
import { ErrorCode } from '../generated/names.js';
import { type Functions, KITE_ERROR_OUT_OF_MEMORY, KITE_OK } from '../generated/native.js';
import { KiteError } from './errors.js';
import type { Place, Vec2 } from './values.js';

export interface Runtime extends Functions {
  wasmMemory: WebAssembly.Memory;
  _malloc(bytes: number): number;
  _free(pointer: number): void;
  addFunction(target: (...args: never[]) => number, signature: string): number;
}

/** What a status means for one call, where that says more than the library's text for it. */
export type Meanings = Partial<Record<ErrorCode, string>>;

const SCRATCH_BYTES = 1024; // more than any struct
const MOST_BYTES = 2 ** 30;

export class Heap {
  /** For the struct that a call takes, and for the one that it fills. */
  readonly input: number;
  readonly output: number;

  #bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);
  readonly #finalizer = new FinalizationRegistry<() => void>((destroy) => {
    destroy();
  });

  constructor(readonly c: Runtime) {
    this.input = c._malloc(SCRATCH_BYTES);
    this.output = c._malloc(SCRATCH_BYTES);
  }

  // Memory that grows leaves its views empty, so no caller keeps one.
  #fresh(): DataView {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.c.wasmMemory.buffer);
      this.#view = new DataView(this.c.wasmMemory.buffer);
    }
    return this.#view;
  }

  bytes(at: number, length: number): Uint8Array<ArrayBuffer> {
    this.#fresh();
    return this.#bytes.subarray(at, at + length);
  }

  double(at: number): number {
    return this.#fresh().getFloat64(at, true);
  }
  int(at: number): number {
    return this.#fresh().getInt32(at, true);
  }
  id(at: number): bigint {
    return this.#fresh().getBigUint64(at, true);
  }
  vec2(at: number): Vec2 {
    return { x: this.double(at), y: this.double(at + 8) };
  }
  place(at: number): Place {
    return { x: this.double(at), y: this.double(at + 8), height: this.double(at + 16) };
  }
  text(at: number): string {
    this.#fresh();
    return new TextDecoder().decode(this.#bytes.subarray(at, this.#bytes.indexOf(0, at)));
  }

  setDouble(at: number, value: number): void {
    this.#fresh().setFloat64(at, value, true);
  }
  setInt(at: number, value: number): void {
    this.#fresh().setInt32(at, value, true);
  }
  setId(at: number, value: bigint): void {
    this.#fresh().setBigUint64(at, value, true);
  }
  setVec2(at: number, { x, y }: Vec2): void {
    this.setDouble(at, x);
    this.setDouble(at + 8, y);
  }
  setPlace(at: number, place: Place): void {
    this.setVec2(at, place);
    this.setDouble(at + 16, place.height);
  }

  /** The output, ready to be filled as a struct whose first field is its size. */
  sizedOutput(size: number): number {
    this.setInt(this.output, size);
    return this.output;
  }

  /** Lends memory to `use`. */
  borrow<Result>(length: number, use: (at: number) => Result): Result {
    const at = length <= MOST_BYTES ? this.c._malloc(Math.max(length, 1)) : 0;
    if (at === 0) throw this.error(KITE_ERROR_OUT_OF_MEMORY, `taking ${String(length)} bytes`);
    try {
      return use(at);
    } finally {
      this.c._free(at);
    }
  }

  /** Lends a copy of the bytes, with a zero after it. */
  borrowCopy<Result>(bytes: Uint8Array, use: (at: number) => Result): Result {
    return this.borrow(bytes.length + 1, (at) => {
      this.bytes(at, bytes.length + 1)
        .fill(0, bytes.length)
        .set(bytes);
      return use(at);
    });
  }

  /** For a call that gives its length when it has no buffer. */
  collect(call: (buffer: number, capacity: number, length: number) => void): Uint8Array<ArrayBuffer> {
    call(0, 0, this.output);
    const capacity = this.int(this.output) >>> 0;
    return this.borrow(capacity, (at) => {
      call(at, capacity, this.output);
      return this.bytes(at, this.int(this.output)).slice();
    });
  }

  /** Takes the pointer that a call left in the output, and destroys it once `owner` is garbage. */
  adopt(owner: object, destructor: Extract<keyof Functions, `${string}_destroy`>): number {
    const pointer = this.int(this.output);
    this.#finalizer.register(owner, this.c[destructor].bind(this.c, pointer));
    return pointer;
  }

  error(status: number, what: string, meanings?: Meanings): KiteError {
    const code = ErrorCode[status] ?? 'value';
    return new KiteError(code, `${what}: ${meanings?.[code] ?? this.text(this.c._kite_status_text(status))}`);
  }

  check(what: string, status: number, meanings?: Meanings): void {
    if (status !== KITE_OK) throw this.error(status, what, meanings);
  }
}
