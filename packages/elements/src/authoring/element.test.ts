// @vitest-environment happy-dom
import { createSession, fromReplay, toReplay } from '@recreo/core';
import { checkBoolean, checkString, integerIn } from '@recreo/core/authoring';
import { engine } from '@recreo/samegame';
import { engine as tetris } from '@recreo/tetris';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { button, defineElement, fill, h, onCleanup, overlay, signal } from './index';

// This DOM lays nothing out, and a game with no box takes no keys.
vi.spyOn(Element.prototype, 'getClientRects').mockReturnValue([{}]);

const removed = vi.fn();
const LARGEST = { type: 'removeLargest' };

/** The least of views, on an engine whose scores are known: AAA gives 1 and then BB clears it. */
const definition = {
  engine,
  labels: { take: 'Take' },
  loadTranslations: async () => ({ es: { take: 'Quita' } }),
  keys: { take: ['t'] },
  settings: { depth: integerIn(1, 9), isDeep: checkBoolean, motto: checkString },
  completeOptions: (given) => ({ board: ['AAABB'], ...given }),
  render(host) {
    const play = host.sounds({ pop: { frequency: 440 } });
    const take = () => host.dispatch(LARGEST);
    host.bindCommands({ take });
    host.onChange(({ cause }) => cause === 'move' && play('pop'));
    onCleanup(removed);
    return [
      h('output', { tabindex: 0 }, () => host.formatNumber(host.controller.view.score)),
      button({ label: () => host.labels().take, onClick: take }),
    ];
  },
};

const mount = defineElement('test-game', definition);

afterEach(() => document.body.replaceChildren());

function add(attributes = '', tag = 'test-game') {
  document.body.insertAdjacentHTML('beforeend', `<${tag} ${attributes}></${tag}>`);
  return document.body.lastElementChild;
}

const part = (element, selector) => element.shadowRoot.querySelector(selector);
const scoreOf = (element) => part(element, 'output').textContent;
const press = (element, key) =>
  element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));

function record(type) {
  const details = [];
  document.body.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

it('plays by its keys, its buttons and dispatch, and tells the page', () => {
  const ends = record('recreo-end');
  const events = record('recreo-event');
  const game = add(`options='{"board":["AAAABBBCC"]}'`);
  press(game, 't');
  part(game, 'button').click();
  expect([scoreOf(game), ends]).toEqual(['5', []]);
  game.dispatch(LARGEST);
  expect([scoreOf(game), ends]).toEqual(['1,005', [{ status: 'won', result: { score: 1005 } }]]);
  expect(events.filter(({ type }) => type === 'removed')).toHaveLength(3);
});

it("takes a page's labels, keys and locale in place of its own", () => {
  const game = add();
  Object.assign(game, { labels: { take: '<b>Quita</b>' }, keys: { take: ['q'] } });
  game.set({ locale: 'de' });
  for (const key of 'tqq') press(game, key);
  expect([part(game, 'button').textContent, scoreOf(game)]).toEqual(['<b>Quita</b>', '1.001']);
  expect(game.session.move).toBe(2);
});

it.each(['readonly', 'readOnly', 'bare'])(
  'takes no input while %s, by attribute or property',
  (name) => {
    const game = add(name);
    press(game, 't');
    part(game, 'button').click();
    expect([game[name], scoreOf(game)]).toEqual([true, '0']);
    game[name] = false;
    press(game, 't');
    expect([game.hasAttribute(name), scoreOf(game)]).toEqual([false, '1']);
  },
);

it('sounds only when asked to', () => {
  const sounds = record('recreo-sound');
  const game = add();
  game.dispatch(LARGEST);
  game.sound = true;
  game.dispatch(LARGEST);
  expect(sounds).toEqual(['pop']);
});

describe('options', () => {
  it('deal again only when they differ', () => {
    const game = add();
    game.options = { board: ['AAAABB'] };
    game.dispatch(LARGEST);
    game.options = { board: ['AAAABB'] };
    expect(scoreOf(game)).toBe('4');
    game.options = '{"board":["CC"]}';
    expect(game.session.state.board).toEqual(['CC']);
  });

  it('that are changed in place deal again when they are set again, and not before', () => {
    const game = add();
    const options = { board: ['AA'] };
    game.options = options;
    options.board[0] = 'BB';
    game.set({ sound: true });
    expect(game.session.state.board).toEqual(['AA']);
    game.options = options;
    expect(game.session.state.board).toEqual(['BB']);
  });

  it('get a fresh seed for each game by default, unless they have one', () => {
    defineElement('seeded-game', { engine: tetris, render: () => [] });
    function seeds(game) {
      const first = game.session.options.seed;
      game.restart();
      return [first, game.session.options.seed];
    }
    expect(new Set(seeds(add('', 'seeded-game'))).size).toBe(2);
    expect(seeds(add(`options='{"seed":7}'`, 'seeded-game'))).toEqual([7, 7]);
  });

  it('that are refused throw from the property, and the game stays', () => {
    const game = add();
    game.dispatch(LARGEST);
    expect(() => (game.options = { board: ['A?'] })).toThrow(/"\?"/);
    expect(scoreOf(game)).toBe('1');
  });

  it.each([
    ['{board}', /must be a JSON object/],
    ['[]', /must be a JSON object/],
    ['{"bored":1}', /"bored"/],
  ])('of %s in the attribute show why, until they are mended', (text, message) => {
    const errors = record('recreo-error');
    const game = add();
    game.setAttribute('options', text);
    expect(part(game, '[role=alert]').textContent).toMatch(message);
    expect(errors).toMatchObject([{ code: 'invalid-options' }]);
    game.removeAttribute('options');
    expect(scoreOf(game)).toBe('0');
  });
});

it('takes up properties that hid its own, as those set before it is defined do', () => {
  const game = document.createElement('test-game');
  const session = createSession(engine, { board: ['AA'], score: 7 });
  Object.defineProperty(game, 'session', { value: session, configurable: true });
  document.body.append(game);
  expect(scoreOf(game)).toBe('7');
});

it.each([
  ['options', { bored: 1 }, /"bored"/],
  ['depth', 0, /depth must be/],
  ['session', { format: 'recreo-replay' }, /fromReplay/],
])('says once, beyond any shadow root, why an early %s is refused', (name, value, message) => {
  const errors = record('recreo-error');
  const game = document.createElement('test-game');
  Object.defineProperty(game, name, { value, configurable: true });
  const outer = add('', 'div').attachShadow({ mode: 'open' });
  outer.append(game);
  outer.prepend(game);
  expect(part(game, '[role=alert]').textContent).toMatch(message);
  expect(errors).toHaveLength(1);
  game[name] = undefined;
  expect(scoreOf(game)).toBe('0');
});

describe('settings', () => {
  it.each([
    [{ lables: {} }, /"lables".*expected .*labels/],
    [{ depth: 0 }, /depth must be a whole number from 1 to 9, not 0/],
    [{ labels: { cell: 'A1' } }, /labels.cell must be of type function/],
    [{ keys: { tkae: ['q'] } }, /keys has no field "tkae"/],
    [{ keys: { take: 'q' } }, /keys.take must be a list/],
    [{ hide: ['tkae'] }, /hide\[0\] must be one of .*"take"/],
    [{ locale: 'not a language' }, /locale must be a language/],
    [{ drawTile: 'tiles.png' }, /drawTile must be a function/],
    [{ options: [] }, /options must be a JSON object/],
  ])('of %j are refused by name, and none change', (config, message) => {
    const game = add();
    expect(() => game.set({ sound: true, ...config })).toThrow(message);
    expect(() => mount(document.body, config)).toThrow(message);
    expect([game.sound, document.body.children.length]).toEqual([false, 1]);
  });

  it("of the game's own are properties and attributes too", () => {
    const game = add('depth="3" isDeep');
    expect([game.depth, game.isDeep]).toEqual([3, true]);
    game.depth = 4;
    game.removeAttribute('isDeep');
    expect([game.depth, game.isDeep]).toEqual([4, undefined]);
  });

  it.each([
    ['isDeep', 'isDeep', true],
    ['isDeep', 'false', false],
    ['depth', ' ', undefined],
    ['motto', '2048', '2048'],
    ['motto', '"Go"', '"Go"'],
    ['motto', '', ''],
    ['hide', '["take"]', ['take']],
  ])('read the attribute %s=%j as %j', (name, text, value) => {
    const game = add();
    game.setAttribute(name, text);
    expect([game[name], scoreOf(game)]).toEqual([value, '0']);
  });

  it('that are changed in place count when they are set again', () => {
    const game = add();
    const labels = { take: 'One' };
    game.labels = labels;
    labels.take = 'Other';
    game.labels = labels;
    expect(part(game, 'button').textContent).toBe('Other');
  });

  it('take the keys away with a part that they hide', () => {
    const game = add('hide="take again"');
    press(game, 't');
    game.hide = [];
    press(game, 't');
    expect(game.session.move).toBe(1);
  });
});

it('follows the nearest lang in its text and its numbers', async () => {
  const section = add('lang="es_AR"', 'section');
  const game = section
    .attachShadow({ mode: 'open' })
    .appendChild(document.createElement('test-game'));
  game.options = { board: ['AA'], score: 12345 };
  const shown = () => [part(game, 'button').textContent, scoreOf(game)];
  await expect.poll(shown).toEqual(['Quita', '12.345']);
  section.lang = 'de-CH';
  await expect.poll(shown).toEqual(['Take', expect.stringMatching(/12[’']345/)]);
  section.lang = '?';
  await expect.poll(shown).toEqual(['Take', '12,345']);
});

it('keeps the rest of a group of labels, in its language, when the page gives some', async () => {
  const grouped = defineElement('test-grouped', {
    engine: tetris,
    labels: { sides: { left: 'Left', right: 'Right' } },
    loadTranslations: async () => ({ ca: { sides: { left: 'Esquerra', right: 'Dreta' } } }),
    render: ({ labels }) => h('output', {}, () => Object.values(labels().sides).join()),
  });
  const section = add('lang="ca"', 'section');
  grouped(section, { labels: { sides: { left: 'Babord' } } });
  await expect.poll(() => scoreOf(section.firstChild)).toBe('Babord,Dreta');
});

it("keeps a card's styles while another card comes and goes", () => {
  const count = signal(0);
  defineElement('test-cards', {
    engine: tetris,
    render(host) {
      const card = () => overlay(host, () => true);
      return [
        card(),
        fill(
          h('div'),
          () => count.value,
          (length) => Array.from({ length }, card),
        ),
      ];
    },
  });
  const { shadowRoot } = add('', 'test-cards');
  const sheets = [...shadowRoot.adoptedStyleSheets];
  count.value = 1;
  count.value = 0;
  expect(shadowRoot.adoptedStyleSheets).toHaveLength(sheets.length);
});

it("keeps its game when given no session, a replay, a session's JSON, or another game's", () => {
  const game = add();
  game.dispatch(LARGEST);
  game.session = undefined;
  const asJson = JSON.parse(JSON.stringify(game.session));
  for (const other of [toReplay(game.session), asJson, createSession(tetris, { seed: 1 })]) {
    expect(() => (game.session = other)).toThrow(/Expected a session of samegame/);
  }
  game.dispatch(LARGEST);
  expect(scoreOf(game)).toBe('1,001');
});

it('gives one attempt with `once`, until the page deals another game', () => {
  const ends = record('recreo-end');
  const game = add('once');
  const { undo, redo } = game.controller;
  for (const step of [LARGEST, undo, redo, LARGEST, undo, redo, () => game.restart(), LARGEST]) {
    if (step === LARGEST) game.dispatch(step);
    else step();
  }
  expect([scoreOf(game), ends.length]).toEqual(['1,001', 1]);
  game.restart({ board: ['CC'] });
  expect(scoreOf(game)).toBe('0');
});

it('is still assisted when its game is stored and resumed', () => {
  const game = add();
  const later = add();
  const resume = () =>
    (later.session = fromReplay(engine, JSON.parse(JSON.stringify(toReplay(game.session)))));
  resume();
  expect(later.controller.assisted).toBe(false);
  game.controller.assist();
  game.dispatch(LARGEST);
  game.controller.undo();
  resume();
  expect(later.controller.assisted).toBe(true);
});

it('ends its view when removed, and keeps its game when put back', () => {
  const game = add();
  game.dispatch(LARGEST);
  removed.mockClear();
  game.remove();
  press(game, 't');
  expect([removed.mock.calls.length, game.shadowRoot.childNodes.length]).toEqual([1, 0]);
  document.body.append(game);
  expect(scoreOf(game)).toBe('1');
});

it('may be defined twice, and the first stays', () => {
  defineElement('test-game', { ...definition, render: () => [] });
  expect(scoreOf(add())).toBe('0');
});

it('gives a mount, which leaves nothing behind', () => {
  const { controller, set, destroy } = mount(document.body, { options: { board: ['AAAAB'] } });
  controller.dispatch(LARGEST);
  set({ labels: { take: 'Go' } });
  const game = document.body.firstElementChild;
  expect([scoreOf(game), part(game, 'button').textContent]).toEqual(['4', 'Go']);
  destroy();
  expect(document.body.childNodes).toHaveLength(0);
});

it('refuses a definition without an engine or a render', () => {
  for (const faulty of [undefined, { engine }, { render: definition.render }]) {
    expect(() => defineElement('test-faulty', faulty)).toThrow('needs an engine and a render');
  }
});

it('takes a view of one node, and the focus even if that has no tab stop', () => {
  defineElement('test-plain', { ...definition, render: () => h('p', { style: 'color: red' }) });
  const element = add('', 'test-plain');
  element.focus();
  expect(element.shadowRoot.activeElement.firstChild.style.color).toBe('red');
});
