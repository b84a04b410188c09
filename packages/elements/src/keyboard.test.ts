// @vitest-environment happy-dom
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { bindKeys } from './keyboard';

let log;
const find = (selector) => document.querySelector(selector);
const command = (name) => () => log.push(name);
const control = (name) => ({ press: command(`+${name}`), release: command(`-${name}`) });

beforeEach(() => {
  log = [];
  document.body.innerHTML = `
    <main><canvas></canvas><input><input type="range"><button></button><dialog><a></a></dialog></main>
    <aside></aside>`;
});

function bind(bindings, target = find('main')) {
  const stop = bindKeys(target, bindings, { onLeave: command('left') });
  onTestFinished(stop);
  return stop;
}

/** Sends a key's event, and tells whether the game took it. */
function send(type, key, { at = 'canvas', ...more } = {}) {
  const init = { key, code: key, bubbles: true, cancelable: true, ...more };
  return !find(at).dispatchEvent(new KeyboardEvent(type, init));
}
const down = (key, more) => send('keydown', key, more);
const up = (key, more) => send('keyup', key, more);

it.each([
  ['ArrowLeft', 'ArrowLeft', {}],
  ['Space', ' ', {}],
  ['z', 'Z', { shiftKey: true }],
  ['z', 'я', { code: 'KeyZ' }],
  ['z', 'z', { code: 'KeyY' }],
  ['Ctrl+z', 'z', { ctrlKey: true }],
  ['Ctrl+z', 'z', { metaKey: true }],
  ['Ctrl+Shift+z', 'Z', { ctrlKey: true, shiftKey: true }],
  ['Alt+z', 'z', { altKey: true }],
])('gives the name %s to the key %j with %j', (name, key, more) => {
  bind({ z: command('z'), [name]: command(name) });
  expect([down(key, more), log]).toEqual([true, [name]]);
});

it('repeats a command with its key, and not a control', () => {
  bind({ a: command('a'), b: control('b') });
  for (const key of 'ab') {
    down(key);
    down(key, { repeat: true });
    up(key);
  }
  expect(log).toEqual(['a', 'a', '+b', '-b']);
});

it('asks a function for the bindings at each press', () => {
  bind(() => (log.length === 0 ? { a: command('a') } : {}));
  expect([down('a'), down('a'), log]).toEqual([true, false, ['a']]);
});

describe('a held control', () => {
  it.each([
    ['its key comes up under another name', () => up('A', { code: 'a' }), ['-a']],
    ['its key comes up elsewhere', () => up('a', { at: 'aside' }), ['-a']],
    ['⌘ comes up', () => up('Meta'), ['-a']],
    ['its key goes down again', () => down('a'), ['-a', '+a']],
    ['the window loses the focus', () => dispatchEvent(new Event('blur')), ['-a', 'left']],
    ['a field takes the focus', () => find('input').focus(), ['-a', 'left']],
    ['the keys are given back', (stop) => stop(), ['-a']],
  ])('is released when %s', (_, act, expected) => {
    const stop = bind({ a: control('a') });
    down('a');
    act(stop);
    expect(log).toEqual(['+a', ...expected]);
  });

  it('is pressed by its repeats, if it was down before the keys came', () => {
    bind({ a: control('a') });
    down('a', { repeat: true });
    down('a', { repeat: true });
    expect(log).toEqual(['+a']);
  });
});

it.each([
  ['a', 'aside', false],
  ['a', 'input', false],
  ['a', 'dialog a', false],
  ['Enter', 'button', false],
  ['ArrowLeft', '[type=range]', false],
  ['a', 'button', true],
  ['a', '[type=range]', true],
])('takes %s from %s: %s', (key, at, taken) => {
  bind({ [key]: command(key) });
  expect([down(key, { at }), log.length]).toEqual([taken, Number(taken)]);
});

it('has the keys of a game that is itself in a dialog', () => {
  bind({ a: command('a') }, find('dialog a'));
  expect(down('a', { at: 'dialog a' })).toBe(true);
});
