// The games that a link can name: a saved seed, a classic, a random soup or the editor's draft.
import { randomSeed } from '@recreo/core';
import { checkChoice, checkInteger } from '@recreo/core/authoring';
import { CLASSICS, toPattern, type Options } from '@recreo/life/extended';
import { attempt, linkParameter, notify, type LinkParameters } from '@recreo/ui';
import type { Draft } from './draft';
import { checkForm, EDGES, type Size } from './edges';
import type { Library } from './library/library';
import type { RuleFiles } from './rule-files';
import { checkRule, CONWAY, MAX_SIDE, soupOptions, type Universe } from './universe';
import { t } from './words';

export type Classic = keyof typeof CLASSICS;

export const CLASSIC_NAMES = Object.keys(CLASSICS) as Classic[];

export interface Game extends Size {
  readonly options: Options;
  readonly name: () => string;
  /** What opens it again. */
  readonly link: LinkParameters;
  /** Whether that link means the same in anyone's browser. */
  readonly isShareable: boolean;
  readonly seedId?: string;
}

/** What a soup's link means where it says nothing. These are part of every link handed out. */
const SOUP: Universe = { width: 72, height: 48, edges: 'wrapping', rule: CONWAY };

export const DRAFT_LINK = { view: 'play' };

export function soupLink({ width, height, edges, form, rule } = SOUP): LinkParameters {
  return { seed: randomSeed(), width, height, edges, form, rule };
}

export function linksToGame(): boolean {
  const named = ['game', 'classic', 'seed'].some((key) => linkParameter(key) !== undefined);
  return named || linkParameter('view') === DRAFT_LINK.view;
}

/** The game that the page's address names. If there is none such, the user is told. */
export function linkedGame(library: Library, draft: Draft, ruleFiles: RuleFiles): Game | undefined {
  const [id, classic, seed] = ['game', 'classic', 'seed'].map(linkParameter);
  if (id !== undefined) return savedGame(library, id);
  const open = () => {
    if (classic !== undefined) return classicGame(classic);
    return seed === undefined ? draftGame(draft) : soupGame(seed, ruleFiles);
  };
  return attempt(open, () => t().badLink);
}

function savedGame(library: Library, id: string): Game | undefined {
  library.reread();
  const seed = library.find(id);
  if (!seed) {
    notify(() => t().noSuchSeed, 'problem');
    return undefined;
  }
  const { width, height, pattern } = seed;
  const name = () => (library.find(id) ?? seed).name;
  const link = { game: id };
  return { width, height, options: { pattern }, name, link, isShareable: false, seedId: id };
}

function classicGame(wanted: string): Game {
  const classic = checkChoice('classic', wanted, CLASSIC_NAMES);
  const { width, height } = SOUP;
  const options = { pattern: CLASSICS[classic] };
  const name = () => t().classics[classic];
  return { width, height, options, name, link: { classic }, isShareable: true };
}

function soupGame(seed: string, ruleFiles: RuleFiles): Game {
  const edges = checkChoice('edges', linkParameter('edges') ?? SOUP.edges, EDGES);
  const outline = { edges, form: checkForm(linkParameter('form')) };
  const named = linkParameter('rule') ?? SOUP.rule;
  const choice = checkRule(ruleFiles.find(named) ?? { rule: named }, edges);
  const side = (key: keyof Size) =>
    checkInteger(key, Number(linkParameter(key) ?? SOUP[key]), 1, MAX_SIDE);
  const size = { width: side('width'), height: side('height') };
  const options = soupOptions({ ...size, ...outline, ...choice }, seed);
  const link = { seed, ...size, ...outline, rule: choice.rule };
  return { ...size, options, name: () => t().soup, link, isShareable: !choice.ruleFile };
}

function draftGame(draft: Draft): Game {
  // Now, while the user can be told if a reload would lose it.
  draft.persist();
  const { session, width, height } = draft.sketch();
  const title = draft.label().name;
  const options = { pattern: toPattern(session.state) };
  const name = () => title || t().untitled;
  return { width, height, options, name, link: DRAFT_LINK, isShareable: false };
}
