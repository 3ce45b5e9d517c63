import type * as api from './api.js';

export class KiteError extends Error implements api.KiteError {
  override readonly name = 'KiteError';

  constructor(
    readonly code: api.KiteError['code'],
    message: string,
    readonly cause?: unknown,
  ) {
    super(message);
  }
}

// It runs none of the value's own code, which could throw.
function describe(value: unknown): string {
  const longest = 40;
  if (typeof value === 'string')
    return JSON.stringify(value.length > longest ? `${value.slice(0, longest)}...` : value);
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export function wrongValue(name: string, value: unknown, shouldBe: string): KiteError {
  return new KiteError('value', `${name} is ${describe(value)}; it should be ${shouldBe}`);
}
