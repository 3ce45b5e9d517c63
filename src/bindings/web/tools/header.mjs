// Reads the plain C of kite.h: its constants, its functions, and where its structs' fields lie in WebAssembly.

const SCALARS = {
  double: 8,
  uint64_t: 8,
  kite_player_id: 8,
  kite_follower_id: 8,
  int32_t: 4,
  uint32_t: 4,
  size_t: 4,
  kite_state: 4,
};

const roundUp = (bytes, alignment) => Math.ceil(bytes / alignment) * alignment;

function layOut(body, structs, constants) {
  const fields = {};
  let bytes = 0;
  let alignment = 1;
  const add = (name, type, count = 1) => {
    fields[name] = roundUp(bytes, type.alignment);
    bytes = fields[name] + type.bytes * count;
    alignment = Math.max(alignment, type.alignment);
  };
  for (const member of body.split(';').map((text) => text.trim())) {
    if (member === '') continue;
    if (member.includes('*')) {
      add(/\*\s*(\w+)/.exec(member)[1], { bytes: 4, alignment: 4 });
      continue;
    }
    const [, name, declared] = /^(\w+) (.*)$/s.exec(member);
    const type = name in SCALARS ? { bytes: SCALARS[name], alignment: SCALARS[name] } : structs[name];
    if (type === undefined) throw new Error(`the size of ${name} is not known`);
    for (const [, field, count] of declared.matchAll(/(\w+)(?:\[(\w+)\])?/g)) add(field, type, constants[count]);
  }
  return { fields, bytes: roundUp(bytes, alignment), alignment };
}

export function readHeader(source) {
  const text = source.replace(/\/\*.*?\*\//gs, '').replace(/^#.*$/gm, '');
  const constants = {};
  for (const [, name, value] of text.matchAll(/\b(KITE_\w+) = (-?\d+)/g)) constants[name] = Number(value);
  const structs = {};
  for (const [, name, body] of text.matchAll(/typedef struct (\w+) \{(.*?)\}/gs)) {
    structs[name] = layOut(body, structs, constants);
  }
  const functions = [...text.matchAll(/KITE_API ([^(]*?)(\w+)\((.*?)\);/gs)].map(([, result, name, list]) => ({
    name,
    result: result.trim(),
    parameters: list === 'void' ? [] : list.split(',').map((one) => /^\s*(.*?)\s*(\w+)$/s.exec(one).slice(1)),
  }));
  return { constants, structs, functions };
}
