// The rule files that have been opened in this browser, and asking for one that is missing.
import { parseRuleFile, type RuleFile } from '@recreo/life/extended';
import { button, createStore, explain, h, openDialog, openFileItem, signal } from '@recreo/ui';
import * as v from 'valibot';
import { t } from './words';

/** Seeds carry their own rules, so forgetting an old one loses nothing. */
const MAX_KEPT = 12;

/** Characters. A longer one would take the room that seeds need, and is kept only for the visit. */
const MAX_STORED_LENGTH = 100_000;

export type RuleFiles = ReturnType<typeof openRuleFiles>;

export function openRuleFiles() {
  const store = createStore<readonly RuleFile[]>({
    key: 'life:rules',
    version: 1,
    schema: v.array(v.object({ rule: v.string(), ruleFile: v.string() })),
    fallback: [],
  });
  const opened = signal(store.get());
  const find = (name: string) => opened.value.find(({ rule }) => isSameName(rule, name));

  function add(file: RuleFile): void {
    if (find(file.rule)?.ruleFile === file.ruleFile) return;
    const putFirst = (files: readonly RuleFile[]) =>
      [file, ...files.filter(({ rule }) => !isSameName(rule, file.rule))].slice(0, MAX_KEPT);
    opened.value = putFirst(opened.value);
    if (file.ruleFile.length <= MAX_STORED_LENGTH) store.set(putFirst(store.get()));
  }

  /** Asks for the file of a rule, and says whether it came. */
  async function askFor(name: string): Promise<boolean> {
    const fault = signal<() => string>();
    function receive(bytes: Uint8Array): void {
      try {
        const file = parseRuleFile(bytes);
        fault.value = () => t().otherRule(file.rule);
        if (!isSameName(file.rule, name)) return;
        add(file);
        message.closest('dialog')?.close();
      } catch (error) {
        fault.value = () => `${t().notRuleFile} ${explain(error as Error)}`;
      }
    }
    const message = h('p', {}, () => t().needsRule(name));
    const body = () => [
      message,
      button({ ...openFileItem(receive), label: () => t().openRuleFile, look: 'primary' }),
      h('p', { class: 'fault', role: 'alert' }, () => fault.value?.() ?? ''),
    ];
    await openDialog({ title: () => t().missingRule, body });
    return find(name) !== undefined;
  }

  return { all: () => opened.value, find, add, askFor };
}

const isSameName = (a: string, b: string) => a.toLowerCase() === b.trim().toLowerCase();
