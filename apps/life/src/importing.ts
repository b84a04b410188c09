// Patterns and replays that come from outside: files, pastes and the classics.
import { decodeText, GameError } from '@recreo/core';
import { MAX_TEXT_LENGTH } from '@recreo/core/authoring';
import { parseRuleFile } from '@recreo/life/extended';
import {
  common,
  explain,
  field,
  h,
  isReplayFile,
  language,
  notify,
  openDialog,
  showGame,
} from '@recreo/ui';
import { newLabel } from './draft';
import { tidyName } from './library/seed';
import type { Site } from './site';
import { moveCells, readPattern, sketchOf, withRule } from './universe';
import { t } from './words';

/** From this size on, the page says that it is at work. */
const SLOW_BYTES = 500_000;

/** A pattern of this many characters is read sooner than a worker starts. */
const SMALL_TEXT = 2000;

/** How much of a file tells whether it is a rule. */
const HEAD = 1000;

/** Whether a pattern is short, and has no count that stands for thousands of cells. */
const isSmall = (text: string | Uint8Array) =>
  text.length <= SMALL_TEXT &&
  !/\d{4}/.test(typeof text === 'string' ? text : String.fromCharCode(...text));

/** Where a pattern comes from. Only pasted text may be nowhere else. */
type Source = 'pasted' | 'classic' | { readonly fileName: string };

/** Puts a pattern in the editor in place of its drawing. One from a file is a new game, under the file's name. */
async function importPattern(site: Site, text: string | Uint8Array, source: Source): Promise<void> {
  const { draft, reader, ruleFiles } = site;
  if (isRuleFile(text)) {
    useRuleFile(site, text);
    return;
  }
  const fileName = typeof source === 'object' ? source.fileName : undefined;
  const input = { text, universe: draft.universe(), ruleFiles: ruleFiles.all() };
  reader.cancel();
  const read = isSmall(text) ? readPattern(input) : await reader.call('readPattern', input);
  if (typeof read === 'string') {
    if (await ruleFiles.askFor(read)) await importPattern(site, text, source);
    return;
  }

  const { pattern, universe, name, warnings, outgrows } = read;
  const isNew = fileName !== undefined || draft.label().name === '';
  const label = isNew ? newLabel(tidyName(name ?? fileName ?? '')) : draft.label();
  draft.replace(
    { ...sketchOf({ pattern }, universe), outgrows },
    { ...label, base: undefined, isUnsaved: source === 'pasted' },
  );
  if (JSON.stringify(universe) !== JSON.stringify(input.universe))
    notify(() => t().universeChanged(t().universe(universe)));
  if (warnings.length > 0)
    notify(
      () => t().readWithChanges,
      'problem',
      () => warnings.map(translateWarning).join(' '),
    );
  site.show('seed');
  showGame();
}

const isRuleFile = (text: string | Uint8Array) =>
  /^\s*(?:#.*\n\s*)*@RULE\s/i.test(decodeText(text.slice(0, HEAD)));

/** Puts the editor's drawing under the rule of a file. */
function useRuleFile(site: Site, text: string | Uint8Array): void {
  const { draft } = site;
  const universe = withRule(draft.universe(), parseRuleFile(text));
  draft.edit(moveCells(draft.sketch().session.state, universe)!);
  notify(() => t().ruleOpened(universe.rule));
  site.show('seed');
}

/** A reader's warnings are English, and each is known by a word of its own. */
function translateWarning(warning: string): string {
  if (language() === 'en') return warning;
  return Object.entries(t().warnings).find(([word]) => warning.includes(word))?.[1] ?? '';
}

async function watchReplay(site: Site, bytes: Uint8Array): Promise<void> {
  site.reader.cancel();
  const replay = await site.reader.call('checkReplay', bytes);
  site.show('play');
  site.player.watch(replay);
}

/** Opens a pattern, a rule file or a replay, gzipped or not. */
export async function openFile(site: Site, file: Uint8Array, fileName: string): Promise<void> {
  const refuse = (error: Error) => notify(() => common().cannotOpen(fileName), 'problem', error);
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? await gunzip(file).catch(refuse) : file;
  if (!bytes) return;
  if (bytes.length >= SLOW_BYTES) notify(() => t().opening(fileName));
  const name = fileName.replace(/(\.\w+)?\.gz$|\.\w+$/i, '');
  await (
    isReplayFile(bytes) ? watchReplay(site, bytes) : importPattern(site, bytes, { fileName: name })
  ).catch(refuse);
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const reader = new Blob([bytes as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    if ((size += next.value.length) <= MAX_TEXT_LENGTH) continue;
    await reader.cancel();
    throw new GameError(
      'too-large',
      `Unzipped, it is larger than the limit of ${MAX_TEXT_LENGTH} bytes.`,
    );
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Takes a pasted pattern. One that is refused comes back in a dialog, to be mended. */
export function paste(site: Site, text: string, source: Source = 'pasted'): void {
  importPattern(site, text, source).catch((error: unknown) =>
    askForPattern(site, text, error as Error),
  );
}

export async function askForPattern(site: Site, typed = '', fault?: Error): Promise<void> {
  const text = h('textarea', { rows: 8, required: true, spellcheck: 'false' }, typed);
  const body = () => [
    field(() => t().patternText, text),
    fault
      ? h('p', { class: 'fault', role: 'alert' }, () => `${t().notPattern} ${explain(fault)}`)
      : h('p', { class: 'note' }, () => t().formats),
  ];
  if (await openDialog({ title: () => t().paste, body, accept: () => t().use }))
    paste(site, text.value);
}
