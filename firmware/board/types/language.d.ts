// The JavaScript builtins that board code may use, in place of TypeScript's library. Each is checked
// on the Pico's firmware, and docs/develop/espruino.md has the corners where one still differs.
// The bundler shortens every property name that these files do not mention.

interface Object {}
interface Boolean {}
interface Number {
  toFixed(digits: number): string;
}
interface RegExp {}
interface IArguments {}
interface Function {}
interface NewableFunction {}
interface CallableFunction {
  bind<F>(this: F, self: unknown): F;
  bind<A, B>(this: (first: A, second: B) => void, self: unknown, first: A): (second: B) => void;
}

interface String {
  readonly length: number;
  readonly [index: number]: string;
  charCodeAt(index: number): number;
  includes(part: string): boolean;
  indexOf(part: string, from?: number): number;
  lastIndexOf(part: string, from?: number): number;
  padEnd(length: number, filler?: string): string;
  padStart(length: number, filler?: string): string;
  repeat(count: number): string;
  split(separator: string): string[];
  substr(start: number, length?: number): string;
  substring(start: number, end?: number): string;
}
declare const String: {
  (value: unknown): string;
  fromCharCode(...codes: number[]): string;
};

interface Sequence<T> {
  readonly length: number;
  [index: number]: T;
  every(test: (value: T) => unknown): boolean;
  fill(value: T, start?: number, end?: number): this;
  forEach(visit: (value: T, index: number) => void): void;
  indexOf(value: T): number;
  some(test: (value: T) => unknown): boolean;
}
interface ReadonlyArray<T> extends Sequence<T> {}
interface Array<T> extends Sequence<T> {
  concat(more: T[]): T[];
  filter(test: (value: T) => unknown): T[];
  find(test: (value: T) => unknown): T | undefined;
  join(separator: string): string;
  map<U>(change: (value: T, index: number) => U): U[];
  push(...values: T[]): number;
  shift(): T | undefined;
  slice(start: number, end?: number): T[];
  /** Not stable on Espruino: sort only where ties do not matter. */
  sort(compare: (a: T, b: T) => number): this;
  unshift(value: T): number;
}

interface TypedArray extends Sequence<number> {
  map(change: (value: number, index: number) => number): this;
  set(values: Sequence<number>, offset?: number): void;
  subarray(start: number, end?: number): this;
}
interface TypedArrayConstructor<T> {
  new (lengthOrValues: number | Sequence<number>): T;
}
interface Uint8Array extends TypedArray {}
interface Int8Array extends TypedArray {}
interface Uint16Array extends TypedArray {}
interface Int16Array extends TypedArray {}
interface Int32Array extends TypedArray {}
declare const Uint8Array: TypedArrayConstructor<Uint8Array>;
declare const Int8Array: TypedArrayConstructor<Int8Array>;
declare const Uint16Array: TypedArrayConstructor<Uint16Array>;
declare const Int16Array: TypedArrayConstructor<Int16Array>;

declare const Int32Array: TypedArrayConstructor<Int32Array>;

declare const Math: {
  abs(value: number): number;
  ceil(value: number): number;
  floor(value: number): number;
  max(a: number, b: number): number;
  min(a: number, b: number): number;
};
