// What a stroke paints, and the controls that choose it.
import {
  BRICK_KINDS,
  CAPSULES,
  COLORS,
  type BrickKind,
  type CapsuleKind,
  type ColorName,
  type Variant,
} from '@recreo/arkanoid';
import type { BrickLook, Brush } from '@recreo/elements/arkanoid';
import { field, fill, h, icon, icons, panel, select, signal, toggleOf } from '@recreo/ui';
import { describePowerUp, KIND_LOOKS, nameOf, picture } from '../legend';
import { t } from '../words';

type Swatch = ColorName | BrickKind | 'eraser';

const chosen = signal<Swatch | { readonly bonus: string | null }>('red');
const silverHits = signal(2);
const capsule = signal<CapsuleKind | 'chance'>('chance');

export const mirror = signal(false);

export const brush = (): Brush | null =>
  typeof chosen.value === 'string' ? lookOf(chosen.value) : chosen.value;

/** The brick that a swatch paints, or `null` for the eraser. */
function lookOf(choice: Swatch): BrickLook | null {
  if (choice === 'eraser') return null;
  if (choice === 'gold') return { color: choice, hits: null };
  const look =
    choice in KIND_LOOKS
      ? KIND_LOOKS[choice as BrickKind]
      : { color: choice as ColorName, hits: choice === 'silver' ? silverHits.value : 1 };
  return capsule.value === 'chance' ? look : { ...look, capsule: capsule.value };
}

function swatch(name: () => string, choice: typeof chosen.value, face: Element) {
  const isChosen = () => JSON.stringify(chosen.value) === JSON.stringify(choice);
  const on = { click: () => (chosen.value = choice) };
  return h(
    'button',
    { class: 'swatch', title: name, 'aria-label': name, 'aria-pressed': isChosen, on },
    face,
  );
}

export function palette(): HTMLElement {
  const choices: Swatch[] = [...COLORS, ...BRICK_KINDS, 'eraser'];
  const swatches = choices.map((choice) => {
    const face = choice === 'eraser' ? icon(icons.close) : picture(() => lookOf(choice)!);
    return swatch(() => t().brushes[choice], choice, face);
  });
  return h('div', { class: 'palette', role: 'group', 'aria-label': () => t().brush }, ...swatches);
}

/** A swatch for each of the variant's power-ups, and what the chosen one does. */
export function bonusPanel(variant: () => Variant): HTMLElement {
  const choice = () => ({ rules: 'arcade', variant: variant() }) as const;
  const about = (kind: string) => `${nameOf(kind)}: ${describePowerUp(choice(), kind)}`;
  const swatches = fill(h('div', { class: 'palette bonuses' }), choice, (now) => [
    ...Object.keys(now.variant.powerUps!).map((bonus) =>
      swatch(() => nameOf(bonus), { bonus }, picture(bonus, now)),
    ),
    swatch(() => t().noBonus, { bonus: null }, icon(icons.close)),
  ]);
  const note = () => {
    const bonus = typeof chosen.value === 'object' && chosen.value.bonus;
    return bonus && variant().powerUps![bonus] ? about(bonus) : t().aboutPlacing;
  };
  return panel(() => t().bonuses, swatches, h('p', { class: 'note' }, note));
}

export function brushPanel(): HTMLElement {
  const hitList = select({
    label: () => t().silverHits,
    choices: Array.from('123456789'),
    name: String,
    value: () => String(silverHits.value),
    onChange(choice) {
      silverHits.value = Number(choice);
      chosen.value = 'silver';
    },
  });
  const capsuleList = select<CapsuleKind | 'chance'>({
    label: () => t().capsule,
    choices: ['chance', ...CAPSULES],
    name: (choice) => (choice === 'chance' ? t().byChance : nameOf(choice)),
    value: () => capsule.value,
    onChange: (choice) => (capsule.value = choice),
  });
  return panel(
    () => t().brush,
    h(
      'div',
      { class: 'pairs' },
      field(() => t().silverHits, hitList),
      field(() => t().capsule, capsuleList),
    ),
    toggleOf(() => t().mirror, mirror),
  );
}
