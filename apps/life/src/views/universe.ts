// The first form: a universe's size, edges and rule, beside a sample of life in it.
import { GameError } from '@recreo/core';
import { missingRule, RULES } from '@recreo/life/extended';
import {
  button,
  explain,
  field,
  h,
  icons,
  memo,
  numberInput,
  panel,
  prefersReducedMotion,
  segmented,
  select,
  signal,
  toggleOf,
  watch,
} from '@recreo/ui';
import { newLabel } from '../draft';
import { isShape, PLAIN_EDGES, SHAPES } from '../edges';
import { soupLink } from '../games';
import type { RuleFiles } from '../rule-files';
import type { Site, ViewName } from '../site';
import {
  blankSketch,
  checkRule,
  MAX_SIDE,
  moveCells,
  soupOptions,
  withRule,
  type Universe,
} from '../universe';
import { t } from '../words';
import { describeRule } from './rule-meaning';
import { classicsGallery } from './thumbnails';

/** The rules that can be chosen by name. */
const NAMED: Readonly<Record<string, string>> = {
  ...RULES,
  "Bosco's rule": 'R5,C0,M1,S34..58,B34..45,NM',
  "Wolfram's rule 30": 'W30',
  WireWorld: 'WireWorld',
  "Langton's ant": 'Langtons-Ant',
};

const RULE_NAMES = Object.keys(NAMED);

export function universeView(site: Site) {
  const { element: form, universe, isChanged } = universeForm(site);
  const gallery = classicsGallery((classic) => site.go({ classic }));
  const sample = preview(() => (site.view() === 'universe' ? universe() : undefined));
  return {
    element: h(
      'div',
      { class: 'stack' },
      h('div', { class: 'opening' }, form, sample),
      panel(() => t().watchClassic, gallery),
    ),
    /** Going on by a tab takes what has been typed, as the form's own buttons do. */
    leaveFor(view: ViewName): void {
      if (isChanged() && view === 'seed') form.requestSubmit();
      else if (isChanged() && view === 'play' && !site.player.game()) site.go(soupLink(universe()));
      else site.show(view);
    },
  };
}

function universeForm(site: Site) {
  const { draft } = site;
  const { controls, universe, isChanged } = universeFields(draft.universe, site.ruleFiles);
  const doesNotFit = signal(false);
  const keepsCells = signal(true);

  function submit(event: Event): void {
    event.preventDefault();
    const chosen = universe();
    if (!chosen) return;
    if (keepsCells.value && draft.population() > 0n) {
      const moved = moveCells(draft.sketch().session.state, chosen);
      doesNotFit.value = !moved;
      if (!moved) return;
      draft.edit(moved);
    } else {
      draft.replace(blankSketch(chosen), newLabel());
    }
    site.show('seed');
  }

  function playSoup(): void {
    if (element.reportValidity()) site.go(soupLink(universe()));
  }

  const keep = toggleOf(() => t().keepCells, keepsCells);
  const element: HTMLFormElement = h(
    'form',
    { class: 'panel universe-form', on: { submit, input: () => (doesNotFit.value = false) } },
    h('h2', { class: 'headline' }, () => t().makeUniverse),
    ...controls,
    h('div', { hidden: () => draft.population() === 0n }, keep),
    h(
      'p',
      { class: 'fault', role: 'alert', hidden: () => !doesNotFit.value },
      () => t().doesNotFit,
    ),
    h(
      'div',
      { class: 'row actions' },
      button({ label: () => t().markCells, icon: icons.edit, look: 'primary', submit: true }),
      button({ label: () => t().soup, icon: icons.star, onClick: playSoup }),
    ),
  );
  return { element, universe, isChanged };
}

/** What a typed rule comes to: one of the three. */
interface Checked {
  readonly choice?: ReturnType<typeof checkRule>;
  /** The name of a rule that needs its file. */
  readonly missing?: string;
  readonly fault?: Error;
}

/** The fields, which start from `given` again whenever that changes. */
function universeFields(given: () => Universe, ruleFiles: RuleFiles) {
  const typed = signal(given());
  const type = (change: Partial<Universe>) => void (typed.value = { ...typed.value, ...change });
  const width = numberInput(1, 1, MAX_SIDE);
  const height = numberInput(1, 1, MAX_SIDE);
  width.addEventListener('input', () => type({ width: width.valueAsNumber }));
  height.addEventListener('input', () => type({ height: height.valueAsNumber }));
  const notation: HTMLInputElement = h('input', {
    required: true,
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-describedby': 'rule-meaning',
    on: { input: () => type({ rule: notation.value }) },
  });
  watch(given, (now) => {
    width.valueAsNumber = now.width;
    height.valueAsNumber = now.height;
    notation.value = now.rule;
    typed.value = now;
  });

  const checked = memo((): Checked => {
    const { rule, edges } = typed.value;
    try {
      const choice = ruleFiles.find(rule) ?? { rule };
      const missing = missingRule(choice);
      return missing === undefined ? { choice: checkRule(choice, edges) } : { missing };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return { fault: error };
    }
  });
  watch(
    () => (checked().choice ? '' : t().badRule),
    (message) => notation.setCustomValidity(message),
  );

  const edgeChoice = segmented({
    label: () => t().edges,
    choices: [...PLAIN_EDGES, 'other'] as const,
    name: (choice) => t().edgeNames[choice],
    value: () => (isShape(typed.value.edges) ? 'other' : typed.value.edges),
    onChange: (choice) => type({ edges: choice === 'other' ? 'klein' : choice, form: undefined }),
  });
  const shapeChoice = select({
    label: () => t().shape,
    choices: SHAPES,
    name: (choice) => t().shapeNames[choice],
    value: () => (isShape(typed.value.edges) ? typed.value.edges : 'klein'),
    onChange: (edges) => type({ edges, form: undefined }),
  });
  watch(
    () => typed.value.edges === 'sphere',
    (isSquare) => (height.disabled = isSquare),
  );
  const ruleChoice = select<string>({
    label: () => t().rule,
    choices: [...RULE_NAMES, 'other'],
    name: (choice) => t().ruleNames[choice] ?? choice,
    value: () => RULE_NAMES.find((name) => NAMED[name] === checked().choice?.rule) ?? 'other',
    onChange(choice) {
      if (choice === 'other') notation.select();
      else type({ rule: (notation.value = NAMED[choice]!) });
    },
  });
  function meaning(): string {
    const { choice, missing, fault } = checked();
    if (fault) return `${t().badRule} ${explain(fault)}`;
    if (!choice) return t().needsRule(missing!);
    return choice.ruleFile ? t().ruleMeaning.table : describeRule(choice.rule);
  }
  const openMissing = button({
    label: () => t().openRuleFile,
    icon: icons.open,
    hidden: () => checked().missing === undefined,
    onClick: () => void ruleFiles.askFor(checked().missing!),
  });

  const pair = (...fields: HTMLElement[]) => h('div', { class: 'pairs' }, ...fields);
  const group = (...parts: HTMLElement[]) => h('div', { class: 'field' }, ...parts);
  const ruleNote = h(
    'p',
    { id: 'rule-meaning', class: () => (checked().choice ? 'note' : 'fault') },
    meaning,
  );
  const edgeLabel = h('span', {}, () => t().edges);
  const edgeNote = h('p', { class: 'note' }, () => t().edgeMeanings[typed.value.edges]);
  const widthField = field(() => t().width, width);
  const heightField = field(() => t().height, height);
  const ruleField = field(() => t().rule, ruleChoice);
  const notationField = field(() => t().notation, notation);
  const controls = [
    pair(widthField, heightField),
    group(
      edgeLabel,
      edgeChoice,
      h('div', { hidden: () => !isShape(typed.value.edges) }, shapeChoice),
      edgeNote,
    ),
    group(pair(ruleField, notationField), ruleNote, openMissing),
  ];

  return {
    controls,
    /** What the fields say, while that is valid. */
    universe(this: void): Universe | undefined {
      const { choice } = checked();
      if (!choice || !width.validity.valid || !height.validity.valid) return undefined;
      return withRule(typed.value, choice);
    },
    isChanged: () => JSON.stringify(typed.value) !== JSON.stringify(given()),
  };
}

/** Six generations a second. Some rules blink the whole grid, and this keeps that to three flashes. */
const PREVIEW_SPEED = 0.6;

/** A larger universe is shown by a sample of this side. */
const PREVIEW_SIDE = 300;

/** A soup that lives in the universe which a form describes, while that is valid. */
function preview(universe: () => Universe | undefined): HTMLElement {
  const element = h('recreo-life', { readonly: true, autoplay: !prefersReducedMotion() });
  element.controller.setSpeed(PREVIEW_SPEED);
  watch(
    () => t().preview,
    (board) => element.set({ controls: 'none', worker: true, labels: { board } }),
  );
  watch(universe, (chosen) => {
    if (!chosen) return;
    const width = Math.min(chosen.width, PREVIEW_SIDE);
    const height = Math.min(chosen.height, PREVIEW_SIDE);
    element.options = soupOptions({ ...chosen, width, height }, 'preview');
  });

  const isPlaying = () => element.controller.phase === 'playing';
  const toggle = button({
    label: () => (isPlaying() ? t().pausePreview : t().playPreview),
    icon: () => (isPlaying() ? icons.pause : icons.play),
    look: 'icon',
    onClick: () => (element.autoplay = !element.autoplay),
  });
  return h('div', { class: 'preview' }, element, toggle);
}
