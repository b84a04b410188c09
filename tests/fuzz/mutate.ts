// Small random damage to a sample: to its bytes, or to the JSON value that it holds.
const NUMBERS =
  '0 1 -1 2 7 255 256 1001 65536 2147483648 4294967296 9007199254740993 1e308 0.5 -0'.split(' ');
const VALUES = [null, true, false, '', 'x', '9'.repeat(30), [], {}, [null], ...NUMBERS.map(Number)];

const TEXT_EDITS = [
  (text, at, random) =>
    text.slice(0, at) + String.fromCharCode(random.int(256)) + text.slice(at + 1),
  (text, at, random) => text.slice(0, at) + random.pick(text) + text.slice(at + 1),
  (text, at, random) => text.slice(0, at) + random.pick(text) + text.slice(at),
  (text, at, random) => text.slice(0, at) + text.slice(at + 1 + random.int(8)),
  (text, at, random) =>
    text.slice(0, at) +
    text.substr(at, 1 + random.int(30)).repeat(random.pick([1, 2, 300])) +
    text.slice(at),
  (text, at, random) => text.slice(0, at) + text.slice(at).replace(/\d+/, random.pick(NUMBERS)),
  (text, at, random) => text.slice(0, at) + random.pick(NUMBERS) + text.slice(at),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/\n(.*\n)(.*\n)/, '\n$2$1'),
  (text, at) => text.slice(0, at) + text.slice(at).replace(/\n.*/, ''),
  (text, at) => text.slice(0, at),
];

export function mutateBytes(bytes, random) {
  let text = bytes.toString('latin1');
  for (let edits = 1 + random.int(3); edits > 0 && text !== ''; edits--) {
    text = random.pick(TEXT_EDITS)(text, random.int(text.length), random);
  }
  return Buffer.from(text, 'latin1');
}

export function mutateJson(bytes, random) {
  const document = JSON.parse(bytes);
  for (let edits = 1 + random.int(3); edits > 0 && hasKeys(document); edits--) {
    // A random walk, so that a long list does not draw all the damage from the fields beside it.
    let parent = document.state && random.int(10) > 0 ? document.state : document;
    if (!hasKeys(parent)) parent = document;
    let key = random.pick(Object.keys(parent));
    while (hasKeys(parent[key]) && random.int(5) > 0) {
      parent = parent[key];
      key = random.pick(Object.keys(parent));
    }
    damage(parent, key, random);
  }
  return Buffer.from(JSON.stringify(document));
}

const hasKeys = (value) =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

function damage(parent, key, random) {
  const value = parent[key];
  const choice = random.int(8);
  if (choice === 0) {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  } else if (choice === 1 && Array.isArray(parent)) {
    parent.push(structuredClone(value));
  } else if (choice > 3 && typeof value === 'number') {
    parent[key] = random.pick([
      value + 1,
      value - 1,
      -value,
      value * 2,
      value / 3,
      random.int(600) - 50,
    ]);
  } else if (choice > 3 && typeof value === 'string') {
    parent[key] = mutateBytes(Buffer.from(value), random).toString('latin1');
  } else if (choice > 3 && typeof value === 'boolean') {
    parent[key] = !value;
  } else {
    parent[key] = structuredClone(random.pick(VALUES));
  }
}
