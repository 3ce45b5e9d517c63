// Writes generated/ from the C headers, so that no offset, constant or signature is copied by hand.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

import { readHeader } from './header.mjs';

const at = (path) => new URL(path, import.meta.url);
const headers = ['../../../follow/include/kite/kite.h', '../wasm/mesh.h'];
const { constants, structs, functions } = readHeader(headers.map((path) => readFileSync(at(path), 'utf8')).join(''));

// Each family of constants becomes a union of strings: KITE_EVENT_NO_ROUTE is 'noRoute'.
const FAMILIES = {
  ErrorCode: 'KITE_ERROR_',
  EventType: 'KITE_EVENT_',
  Gait: 'KITE_GAIT_',
  OrderKind: 'KITE_ORDER_',
  ParameterKind: 'KITE_PARAM_',
  ReasonCode: 'KITE_REASON_',
  RouteStatus: 'KITE_ROUTE_',
  Side: 'KITE_SIDE_',
  SpotVerdict: 'KITE_SPOT_',
  State: 'KITE_STATE_',
  Way: 'KITE_WAY_',
};

function family([type, prefix]) {
  const wordStart = type === 'State' ? /(?:^|_)(.)/g : /_(.)/g; // states are spelled as in a trace
  const members = Object.entries(constants)
    .filter(([name]) => name.startsWith(prefix) && !name.includes('_HAS_'))
    .map(([name, value]) => [value, name.slice(prefix.length).toLowerCase()])
    .map(([value, name]) => [value, `'${name.replace(wordStart, (_, letter) => letter.toUpperCase())}'`]);
  return `export type ${type} = ${members.map(([, name]) => name).join(' | ')};
export const ${type}: Readonly<Record<number, ${type}>> = { ${members.map(([value, name]) => `'${value}': ${name}`).join(', ')} };`;
}

function signature({ name, result, parameters }) {
  const typeOf = (type) => (type === 'void' ? type : /_id$/.test(type) ? 'bigint' : 'number');
  return `  _${name}(${parameters.map(([type, own]) => `${own}: ${typeOf(type)}`).join(', ')}): ${typeOf(result)};`;
}

// As const enums, offsets are compiled to plain numbers.
function layout([name, { fields, bytes }]) {
  const offsets = Object.entries({ ...fields, sizeof: bytes }).map(([field, offset]) => `${field} = ${offset}`);
  return `export const enum ${name} { ${offsets.join(', ')} }`;
}

// An unchanged file keeps its time, so that nothing is linked again.
function write(name, lines) {
  const path = at(`../generated/${name}`);
  const text = `${lines.join('\n')}\n`;
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

mkdirSync(at('../generated'), { recursive: true });
write('exports.txt', ['_malloc', '_free', ...functions.map(({ name }) => `_${name}`)]);
write('names.ts', Object.entries(FAMILIES).map(family));
write('native.ts', [
  ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${value};`),
  ...Object.entries(structs).map(layout),
  'export interface Functions {',
  ...functions.map(signature),
  '}',
]);
