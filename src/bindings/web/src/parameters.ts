// The parameter table, and its values as JavaScript has them.
import { ParameterKind } from '../generated/names.js';
import { kite_param_info } from '../generated/native.js';
import * as check from './checks.js';
import { wrongValue } from './errors.js';
import type { Heap } from './heap.js';
import { nameOf } from './outputs.js';
import type { Parameter, ParameterValue } from './values.js';

export function toValue({ kind, choices }: Pick<Parameter, 'kind' | 'choices'>, value: number): ParameterValue {
  return kind === 'switch' ? value !== 0 : (choices[value] ?? value);
}

/** The library checks a number's range, in its own words. */
export function fromValue({ key, kind, choices }: Parameter, value: unknown): number {
  if (kind === 'switch') return Number(check.boolean(value, key));
  if (kind === 'choice') return check.choice(value, key, choices);
  if (typeof value !== 'number') throw wrongValue(key, value, 'a number');
  return value;
}

function describe(heap: Heap, index: number): Parameter {
  const at = heap.sizedOutput(kite_param_info.sizeof);
  heap.check('parameters', heap.c._kite_param_describe(index, at));
  const text = (field: number) => heap.text(heap.int(at + field));
  const kind = nameOf(ParameterKind, heap.int(at + kite_param_info.kind));
  const choices = Object.freeze(kind === 'choice' ? text(kite_param_info.choices).split('|') : []);
  return Object.freeze({
    key: text(kite_param_info.key),
    kind,
    label: text(kite_param_info.label),
    unit: text(kite_param_info.unit),
    help: text(kite_param_info.help),
    choices,
    defaultValue: toValue({ kind, choices }, heap.double(at + kite_param_info.default_value)),
    lowest: heap.double(at + kite_param_info.lowest),
    highest: heap.double(at + kite_param_info.highest),
    sliderLow: heap.double(at + kite_param_info.slider_low),
    sliderHigh: heap.double(at + kite_param_info.slider_high),
  });
}

export function readParameters(heap: Heap): readonly Parameter[] {
  return Object.freeze(Array.from({ length: heap.c._kite_param_count() }, (_, index) => describe(heap, index)));
}
