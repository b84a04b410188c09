import { CAPSULES, FIELD, type CapsuleKind, type Warning } from '@recreo/arkanoid';
import { createSurface, h, watch } from '@recreo/ui/legacy';
import { drawCapsule } from './draw/pieces';
import { t } from './words';

const LEVELS_NAMED = 8;

/** Each capsule beside its name. */
export function capsuleLegend(): HTMLElement {
  const items = CAPSULES.map((kind) => h('li', {}, capsulePicture(kind), () => t().capsules[kind]));
  return h('ul', { class: 'legend' }, ...items);
}

function capsulePicture(kind: CapsuleKind): HTMLElement {
  return createSurface(
    ({ context, width, height }) =>
      drawCapsule(context, { x: width / 2, y: height / 2, kind }, width / FIELD.capsuleWidth),
    { 'aria-hidden': true },
  ).element;
}

/** A level file's warnings in the page's language, with or without the levels that each is about. */
export function warningList(warnings: () => readonly Warning[] | undefined, nameLevels: boolean) {
  const list = h('ul', { class: 'warnings', hidden: () => !warnings()?.length });
  const item = ({ code, levels }: Warning) => {
    const numbers = levels.slice(0, LEVELS_NAMED).map((index) => index + 1);
    const named = numbers.join(', ') + (levels.length > LEVELS_NAMED ? '…' : '');
    const where = nameLevels && h('small', {}, () => t().inLevels(levels.length, named));
    return h('li', {}, () => t().warnings[code], where);
  };
  watch(list, warnings, (now = []) => list.replaceChildren(...now.map(item)));
  return list;
}
