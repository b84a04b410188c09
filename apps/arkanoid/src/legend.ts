import {
  BRICK_KINDS,
  CAPSULES,
  engine,
  isHarmful,
  rulesOf,
  type BrickKind,
  type Effects,
  type Level,
  type RuleChoice,
  type Warning,
} from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { drawPiece, powerUpName, type BrickLook } from '@recreo/elements/arkanoid';
import { fill, formatNumber, h, language, memo, panel, watch, type Live } from '@recreo/ui';
import { game, rules } from './game';
import { t } from './words';

const LEVELS_NAMED = 8;

/** How each kind of brick looks in the help and in the editor. */
export const KIND_LOOKS: Readonly<Record<BrickKind, BrickLook>> = {
  explosive: { color: 'orange', hits: 1, kind: 'explosive' },
  regenerating: { color: 'silver', hits: 3, kind: 'regenerating' },
  growing: { color: 'green', hits: 1, kind: 'growing' },
};

export function picture(piece: Live<BrickLook | string>, choice?: RuleChoice): HTMLElement {
  const canvas = h('canvas', { width: 128, height: 64, 'aria-hidden': true });
  // Drawing is the part that is followed, since the signs of a variant's capsules load later.
  watch(
    () =>
      drawPiece(
        canvas.getContext('2d')!,
        typeof piece === 'function' ? piece() : piece,
        {},
        choice,
      ),
    () => {},
  );
  return canvas;
}

export const nameOf = (kind: string): string => powerUpName(kind, t().element, formatNumber);

/** What a power-up does and for how long, such as "a narrower paddle · 20 s". */
export function describePowerUp(choice: RuleChoice, kind: string): string {
  const { effects, ticks } = rulesOf(choice).powerUps[kind]!;
  const phrases = phrasesOf(effects).map((phrase) => t().effects[phrase]);
  const seconds = ticks
    ? ` · ${formatNumber(Math.ceil(ticks / engine.ticksPerSecond!))}\u00a0s`
    : '';
  return phrases.join(', ') + seconds;
}

type Phrase = keyof ReturnType<typeof t>['effects'];

function phrasesOf(effects: Effects): Phrase[] {
  const { points = 0, lives = 0, resize = 0, time = 0, paddleWidth = 1, ballSpeed = 1 } = effects;
  const either = (change: number, more: Phrase, less: Phrase) =>
    change !== 0 && (change > 0 ? more : less);
  const switches = Object.keys(t().effects).filter(
    (name) => effects[name as keyof Effects],
  ) as Phrase[];
  const phrases = [
    either(points, 'morePoints', 'fewerPoints'),
    either(lives, 'moreLives', 'fewerLives'),
    either(resize || paddleWidth - 1, 'wider', 'narrower'),
    either((effects.slowDown ?? ballSpeed) - 1, 'faster', 'slower'),
    either(time, 'moreTime', 'lessTime'),
    effects.split && 'balls',
    effects.magnet,
    ...switches,
  ] as const;
  return [...new Set(phrases)].flatMap((phrase) => phrase || []);
}

/** Each of our seven capsules beside its name. */
export function capsuleLegend(): HTMLElement {
  const items = CAPSULES.map((kind) => legendItem({ rules: 'arcade' }, kind));
  return h('ul', { class: 'legend' }, ...items);
}

/** The power-ups that a level can give, the harmful ones last. A built-in level holds none itself. */
function powerUpsOf(
  choice: RuleChoice,
  { bricks = [], bonuses = [] }: Partial<Level> = {},
): string[] {
  const { capsules, powerUps } = rulesOf(choice);
  const hasBonus = (brick: Position) =>
    bonuses.some(({ row, column }) => row === brick.row && column === brick.column);
  const falling = capsules && [
    ...Object.entries(capsules).flatMap(([kind, odds]) => (odds ? kind : [])),
    ...[...bricks.filter((brick) => !hasBonus(brick)), ...bonuses].map(({ capsule }) => capsule),
  ];
  const found = new Set([...(falling ?? []), ...bricks.map(({ powerUp }) => powerUp)]);
  const rank = (kind: string) =>
    isHarmful(choice, kind) ? Infinity : (powerUps[kind]!.effects.points ?? Number.MAX_VALUE);
  return Object.keys(powerUps)
    .filter((kind) => found.has(kind))
    .sort((a, b) => rank(a) - rank(b) || 0);
}

/** A power-up of a variant comes with what it does, unless its name says all. */
function legendItem(choice: RuleChoice, kind: string): HTMLElement {
  const isExplained = choice.variant?.powerUps?.[kind] && !/^points\d+$/.test(kind);
  const about = isExplained && h('small', {}, () => describePowerUp(choice, kind));
  const words = h('span', {}, () => nameOf(kind), about);
  return h('li', { class: about ? 'wide' : '' }, picture(kind, choice), words);
}

/** The panel of the power-ups in the level on the screen. */
export function levelLegend(): HTMLElement {
  // Each of these changes far less often than the state does.
  const variant = memo(() => game.shown.state.variant);
  const level = memo(() => game.shown.state.levels?.[game.shown.state.level]);
  const choice = memo(() => ({ rules: rules(), ...(variant() && { variant: variant()! }) }));
  const kinds = memo(() => powerUpsOf(choice(), level()));
  const list = fill(h('ul', { class: 'legend' }), kinds, (now) =>
    now.map((kind) => legendItem(choice(), kind)),
  );
  const isSafe = () => !kinds().some((kind) => isHarmful(choice(), kind));
  const note = h('p', { class: 'note', hidden: isSafe }, () => t().avoid);
  return h(
    'div',
    { class: 'level-legend', hidden: () => kinds().length === 0 },
    panel(() => t().capsules, list, note),
  );
}

/** Each kind of brick beside what it does. */
export function brickLegend(): HTMLElement {
  const items = BRICK_KINDS.map((kind) =>
    h('li', {}, picture(KIND_LOOKS[kind]), () => t().aboutKinds[kind]),
  );
  return h('ul', { class: 'legend wide' }, ...items);
}

/** A level file's warnings in the page's language, with or without the levels that each is about. */
export function warningList(warnings: () => readonly Warning[] | undefined, nameLevels: boolean) {
  const item = ({ code, levels, message }: Warning) => {
    const numbers = levels.slice(0, LEVELS_NAMED).map((index) => index + 1);
    const named = numbers.join(', ') + (levels.length > LEVELS_NAMED ? '…' : '');
    const where =
      nameLevels && levels.length > 0 && h('small', {}, () => t().inLevels(levels.length, named));
    const known = (): Partial<Record<Warning['code'], string>> => t().warnings;
    return h(
      'li',
      { title: () => (language() === 'en' ? message : undefined) },
      () => known()[code] ?? message,
      where,
    );
  };
  const list = h('ul', { class: 'warnings', hidden: () => !warnings()?.length });
  return fill(list, warnings, (now = []) => now.map(item));
}
