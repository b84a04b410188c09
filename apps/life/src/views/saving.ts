// Naming, saving and exporting a seed, which more than one view offers.
import { formatPattern, parsePattern } from '@recreo/life/extended';
import {
  attempt,
  confirmStep,
  field,
  h,
  notify,
  openDialog,
  saveFile,
  type Text,
} from '@recreo/ui';
import { labelOf } from '../draft';
import { checksum } from '../drawings';
import type { Library, ListedSeed } from '../library/library';
import { MAX_NAME_LENGTH, tidyName, type Design } from '../library/seed';
import type { Site } from '../site';
import { toDesign, type Sketch } from '../universe';
import { t } from '../words';

/** A box that refuses a blank or overlong name. `maxlength` would cut a pasted one in silence. */
export function nameInput(value: string): HTMLInputElement {
  const input: HTMLInputElement = h('input', {
    autocomplete: 'off',
    value,
    on: { input: () => checkName(input) },
  });
  checkName(input);
  return input;
}

export function checkName(input: HTMLInputElement): void {
  const { length } = Array.from(tidyName(input.value));
  input.setCustomValidity(
    length > 0 && length <= MAX_NAME_LENGTH ? '' : t().badName(MAX_NAME_LENGTH),
  );
}

export async function askForName(title: Text, suggested: string): Promise<string | undefined> {
  const input = nameInput(suggested);
  const body = () => [field(() => t().name, input)];
  const answer = openDialog({ title, body, accept: () => t().save });
  input.select();
  return (await answer) ? tidyName(input.value) : undefined;
}

/** Whether a name is free, or the user agrees to replace the seed that has it. */
export async function mayUseName(library: Library, name: string): Promise<boolean> {
  if (!library.named(name)) return true;
  return confirmStep(t().replaceTitle(name), t().replaceWarning, t().replace);
}

/**
 * Saves what is in the editor, and plays it. A new name for the same cells renames the saved game. With
 * other cells too it makes another game, since the first would be lost.
 */
export async function saveDraft(site: Site, name: string): Promise<void> {
  const { draft, library } = site;
  library.reread();
  const edited = draft.seed();
  if (edited && edited.name !== name && draft.hasSavedCells()) {
    if (!(await mayUseName(library, name))) return;
    library.rename(edited.id, name);
    draft.relabel({ ...labelOf(edited), name });
    site.go({ game: edited.id });
    return;
  }
  const { base } = draft.label();
  if (edited?.name !== name || base === undefined) {
    if (!(await mayUseName(library, name))) return;
  } else if (base !== checksum(edited.pattern)) {
    if (!(await confirmStep(t().replaceTitle(name), t().changedElsewhere, t().replace))) return;
  }
  const seed = store(site, name, draft.sketch(), edited?.id);
  if (seed) draft.relabel({ ...labelOf(seed), isUnsaved: seed.keeping === 'nowhere' });
}

/** Saves a game that is not the editor's, and plays it. */
export async function saveAndPlay(site: Site, name: string, sketch: Sketch): Promise<void> {
  if (await mayUseName(site.library, name)) store(site, name, sketch);
}

/** Saves a seed, says where it is kept and opens it to be played. Gives it if it was saved. */
function store(
  site: Site,
  name: string,
  sketch: Sketch,
  editedId?: string,
): ListedSeed | undefined {
  const seed = attempt(() => site.library.save(name, toDesign(sketch), editedId));
  if (!seed) return undefined;
  const { id, keeping } = seed;
  const outcome = () => (keeping === 'nowhere' ? t().notSaved(name) : t().saved(name));
  // Where all went as expected, the play view says enough.
  if (keeping !== 'both') {
    const hasFailed = keeping === 'cookie' || keeping === 'nowhere';
    notify(() => `${outcome()} ${t().keeping[keeping]}`, hasFailed ? 'problem' : 'info');
  }
  site.go({ game: id });
  return seed;
}

/** Hands the user a pattern file, in the format that the design is kept in. */
export function exportDesign(name: string, { pattern }: Design): void {
  const isMacrocell = pattern.startsWith('[M2]');
  attempt(() => {
    const named = { ...parsePattern(pattern), name };
    const text = formatPattern(named, isMacrocell ? 'macrocell' : 'rle');
    saveFile(`${name}.${isMacrocell ? 'mc' : 'rle'}`, text);
  });
}
