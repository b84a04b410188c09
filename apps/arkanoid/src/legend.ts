import {
  BRICK_KINDS,
  CAPSULES,
  type BrickKind,
  type CapsuleKind,
  type Warning,
} from '@recreo/arkanoid';
import { drawPiece, type BrickLook } from '@recreo/elements/arkanoid';
import { fill, h, watch, type Live } from '@recreo/ui';
import { t } from './words';

const LEVELS_NAMED = 8;

/** How each kind of brick looks in the help and in the editor. */
export const KIND_LOOKS: Readonly<Record<BrickKind, BrickLook>> = {
  explosive: { color: 'orange', hits: 1, kind: 'explosive' },
  regenerating: { color: 'silver', hits: 3, kind: 'regenerating' },
  growing: { color: 'green', hits: 1, kind: 'growing' },
};

export function picture(piece: Live<BrickLook | CapsuleKind>): HTMLElement {
  const canvas = h('canvas', { width: 128, height: 64, 'aria-hidden': true });
  watch(piece, (now) => drawPiece(canvas.getContext('2d')!, now));
  return canvas;
}

/** Each capsule beside its name. */
export function capsuleLegend(): HTMLElement {
  const items = CAPSULES.map((kind) => h('li', {}, picture(kind), () => t().game.capsules[kind]));
  return h('ul', { class: 'legend' }, ...items);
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
    return h('li', { title: message }, () => known()[code] ?? message, where);
  };
  const list = h('ul', { class: 'warnings', hidden: () => !warnings()?.length });
  return fill(list, warnings, (now = []) => now.map(item));
}
