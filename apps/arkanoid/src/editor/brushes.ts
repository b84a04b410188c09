// What a stroke paints, and the controls that choose it.
import {
  BRICK_KINDS,
  CAPSULES,
  COLORS,
  type Brick,
  type BrickKind,
  type CapsuleKind,
  type ColorName,
} from '@recreo/arkanoid';
import type { BrickLook } from '@recreo/elements/arkanoid';
import { field, h, icon, icons, panel, select, signal, toggleOf } from '@recreo/ui';
import { KIND_LOOKS, picture } from '../legend';
import { t } from '../words';

type Brush = ColorName | BrickKind | 'eraser';

const chosen = signal<Brush>('red');
const silverHits = signal(2);
const capsule = signal<CapsuleKind | 'chance'>('chance');

export const mirror = signal(false);

/** The brick that a brush paints, or `null` for the eraser. */
export function lookOf(brush = chosen.value): BrickLook | null {
  if (brush === 'eraser') return null;
  if (brush === 'gold') return { color: brush, hits: null };
  const look =
    brush in KIND_LOOKS
      ? KIND_LOOKS[brush as BrickKind]
      : { color: brush as ColorName, hits: brush === 'silver' ? silverHits.value : 1 };
  return capsule.value === 'chance' ? look : { ...look, capsule: capsule.value };
}

export function describeBrick(brick: Brick | undefined): string {
  if (!brick) return t().empty;
  const names: Readonly<Record<string, string>> = t().brushes;
  const name = names[brick.kind ?? brick.color] ?? brick.color;
  return brick.capsule ? `${name}, ${t().game.capsules[brick.capsule]}` : name;
}

export function palette(): HTMLElement {
  const brushes: Brush[] = [...COLORS, ...BRICK_KINDS, 'eraser'];
  const swatches = brushes.map((brush) => {
    const name = () => t().brushes[brush];
    return h(
      'button',
      {
        class: 'swatch',
        title: name,
        'aria-label': name,
        'aria-pressed': () => chosen.value === brush,
        on: { click: () => (chosen.value = brush) },
      },
      brush === 'eraser' ? icon(icons.close) : picture(() => lookOf(brush)!),
    );
  });
  return h('div', { class: 'palette', role: 'group', 'aria-label': () => t().brush }, ...swatches);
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
    name: (choice) => (choice === 'chance' ? t().byChance : t().game.capsules[choice]),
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
