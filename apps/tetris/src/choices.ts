// What the page adds to the card before a game: the rules and the level, a puzzle's size, or the
// bot's strength.
import { button, common, h, icons, segmented, type Text } from '@recreo/ui';
import { deal, shownSetup } from './games';
import { MAX_LEVEL, MAX_STRENGTH, prefer, PUZZLE_PIECES, RULES } from './preferences';
import type { Setup } from './setup';
import { t } from './words';

/** Deals again with this change, and remembers it. Any but one of strength leaves custom rules. */
export async function choose(change: Partial<Omit<Setup, 'seed' | 'custom'>>): Promise<void> {
  if (await deal(change.strength ? change : { ...change, custom: undefined })) prefer(change);
}

/** A match is one whatever its rules. */
export function shownMode() {
  const { mode, custom } = shownSetup();
  return custom && mode !== 'versus' ? 'custom' : mode;
}

export function soloChoices(): HTMLElement {
  const rules = () => shownSetup().rules;
  const note = () =>
    shownMode() === 'endless' ? t().rulesNote[rules()] : t().modeNote[shownMode()];
  const picker = segmented({
    label: () => common().rules,
    choices: RULES,
    name: (name) => t().rules[name],
    value: rules,
    onChange: (name) => void choose({ rules: name }),
  });
  const level = stepper(
    () => [common().level, t().lowerLevel, t().higherLevel],
    () => shownSetup().level,
    { min: 1, max: MAX_LEVEL },
    (value) => void choose({ level: value }),
  );
  const pieces = stepper(
    () => [t().puzzle.pieces, t().puzzle.fewer, t().puzzle.more],
    () => shownSetup().pieces,
    PUZZLE_PIECES,
    (value) => void choose({ pieces: value }),
  );
  const onlyIn = (mode: Setup['mode'], part: HTMLElement) =>
    h('div', { class: 'stack', hidden: () => shownMode() !== mode }, part);
  return choices(
    onlyIn('endless', picker),
    explanation(note),
    onlyIn('endless', level),
    onlyIn('puzzle', pieces),
  );
}

export function matchChoices(): HTMLElement {
  const strength = stepper(
    () => [t().strength, t().weaker, t().stronger],
    () => shownSetup().strength,
    { min: 1, max: MAX_STRENGTH },
    (value) => void choose({ strength: value }),
  );
  return choices(
    explanation(() => t().modeNote.versus),
    strength,
  );
}

const choices = (...parts: HTMLElement[]) =>
  h('div', { class: 'stack choices', slot: 'ready' }, ...parts);

const explanation = (text: Text) => h('p', { class: 'note rules-note' }, text);

function stepper(
  labels: () => readonly [name: string, less: string, more: string],
  value: () => number,
  { min, max }: { readonly min: number; readonly max: number },
  onChange: (value: number) => void,
): HTMLElement {
  const step = (by: -1 | 1) =>
    button({
      label: () => labels()[by < 0 ? 1 : 2],
      icon: by < 0 ? icons.minus : icons.plus,
      look: 'icon',
      disabled: () => (by < 0 ? value() <= min : value() >= max),
      // A link may have set more than the buttons offer.
      onClick: () => onChange(Math.min(value() + by, max)),
    });
  return h(
    'div',
    { class: 'stepper' },
    step(-1),
    h('output', {}, () => `${labels()[0]} ${value()}`),
    step(1),
  );
}
