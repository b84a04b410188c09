// The first form: a universe's size, edges and rule, beside a sample of life in it.
import { GameError } from '@recreo/core';
import { population } from '@recreo/life';
import {
  button,
  field,
  h,
  numberInput,
  panel,
  refresh,
  segmented,
  select,
  toggle,
  watch,
} from '@recreo/ui/legacy';
import { soupLink } from '../games';
import type { Site } from '../site';
import {
  blankSketch,
  checkRule,
  EDGES,
  MAX_SIDE,
  transplant,
  universeOf,
  type Universe,
} from '../universe';
import { t } from '../words';
import { classicsGallery } from './classics';
import { preview } from './preview';

const RULES = {
  conway: 'B3/S23',
  highLife: 'B36/S23',
  dayAndNight: 'B3678/S34678',
  morley: 'B368/S245',
  maze: 'B3/S12345',
  coral: 'B3/S45678',
  seeds: 'B2/S',
  replicator: 'B1357/S1357',
};

type RuleName = keyof typeof RULES;

const RULE_NAMES = Object.keys(RULES) as RuleName[];

export function universeView(site: Site): HTMLElement {
  const { element, universe } = universeForm(site);
  const gallery = classicsGallery((classic) => site.go({ classic }));
  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'opening' },
      element,
      preview(universe, () => site.view() === 'universe'),
    ),
    panel(() => t().watchClassic, gallery),
  );
}

function universeForm(site: Site) {
  const { draft } = site;
  const { controls, universe, fillIn } = universeFields();
  const marked = () => population(draft.sketch().state);
  let keepsCells = true;
  let doesNotFit = false;

  function submit(event: Event): void {
    event.preventDefault();
    const chosen = universe();
    if (!chosen) return;
    if (keepsCells && marked() > 0n) {
      const moved = transplant(draft.sketch().state, chosen);
      if (moved) site.edit(() => moved, draft.name(), draft.seedId());
      doesNotFit = !moved;
    } else {
      site.edit(() => blankSketch(chosen));
    }
    refresh();
  }

  function input(): void {
    doesNotFit = false;
    refresh();
  }

  function playSoup(): void {
    if (element.reportValidity()) site.go(soupLink(universe()));
  }

  const keep = toggle(
    () => t().keepCells,
    keepsCells,
    (on) => (keepsCells = on),
  );
  const element: HTMLFormElement = h(
    'form',
    { class: 'panel universe-form', on: { submit, input } },
    h('h2', { class: 'headline' }, () => t().makeUniverse),
    ...controls,
    h('div', { hidden: () => marked() === 0n }, keep),
    h('p', { class: 'fault', role: 'alert', hidden: () => !doesNotFit }, () => t().doesNotFit),
    h(
      'div',
      { class: 'row actions' },
      button({ label: () => t().markCells, icon: 'edit', look: 'primary', submit: true }),
      button({ label: () => t().soup, icon: 'star', onClick: playSoup }),
    ),
  );
  watch(element, draft.sketch, (sketch) => {
    fillIn(universeOf(sketch));
    refresh();
  });
  return { element, universe };
}

function universeFields() {
  let edges: Universe['edges'] = 'wrapping';
  let checked: { readonly rule?: string; readonly fault?: string } = {};
  const [width, height] = [numberInput(1, 1, MAX_SIDE), numberInput(1, 1, MAX_SIDE)];
  const notation = h('input', {
    required: true,
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-describedby': 'rule-meaning',
    on: { input: check },
  });

  function check(): void {
    try {
      checked = { rule: checkRule(notation.value, edges) };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      checked = { fault: error.message };
    }
    notation.setCustomValidity(checked.fault ? t().badRule : '');
  }

  const edgeChoice = segmented({
    label: () => t().edges,
    choices: EDGES,
    name: (choice) => t().edgeNames[choice],
    value: () => edges,
    onChange(choice) {
      edges = choice;
      check();
    },
  });
  const ruleChoice = select<RuleName | 'other'>({
    label: () => t().rule,
    choices: [...RULE_NAMES, 'other'],
    name: (choice) => t().ruleNames[choice],
    value: () => RULE_NAMES.find((name) => RULES[name] === checked.rule) ?? 'other',
    onChange(choice) {
      if (choice === 'other') notation.select();
      else notation.value = RULES[choice];
      check();
    },
  });

  const controls = [
    h(
      'div',
      { class: 'pairs' },
      field(() => t().width, width),
      field(() => t().height, height),
    ),
    h(
      'div',
      { class: 'field' },
      h('span', {}, () => t().edges),
      edgeChoice,
      h('p', { class: 'note' }, () => t().edgeMeanings[edges]),
    ),
    h(
      'div',
      { class: 'field' },
      h(
        'div',
        { class: 'pairs' },
        field(() => t().rule, ruleChoice),
        field(() => t().notation, notation),
      ),
      h(
        'p',
        { id: 'rule-meaning', class: () => (checked.fault ? 'fault' : 'note') },
        () => (checked.rule ? t().ruleMeaning(checked.rule) : `${t().badRule} `),
        h('span', { lang: 'en' }, () => checked.fault ?? ''),
      ),
    ),
  ];

  return {
    controls,
    /** What the fields say, while that is valid. */
    universe(this: void): Universe | undefined {
      const { rule } = checked;
      if (!rule || !width.validity.valid || !height.validity.valid) return undefined;
      return { width: width.valueAsNumber, height: height.valueAsNumber, edges, rule };
    },
    fillIn(this: void, given: Universe): void {
      [width.valueAsNumber, height.valueAsNumber] = [given.width, given.height];
      [edges, notation.value] = [given.edges, given.rule];
      check();
    },
  };
}
