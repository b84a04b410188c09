import { h, onCleanup, watch, type Child, type Text } from '@recreo/elements/authoring';
import { panel, scope } from '@recreo/elements/shared';
import type { Autosave, Saved } from './autosave';
import { formatMoment } from './language';
import { showGame } from './page-game';

/** What tells one game or drawing in the list from another. */
export interface Row {
  readonly picture: Child;
  readonly name: Text;
  readonly detail: Text;
}

/** The panel of what is unfinished and not in sight. It is hidden while there is nothing. */
export function unfinishedList<T>(
  title: Text,
  autosave: Autosave<T>,
  describe: (saved: Saved<T>) => Row,
  open: (saved: Saved<T>) => void,
): HTMLElement {
  const list = h('div', { class: 'menu unfinished' });
  const keyOf = ({ id, revision }: Saved<T>) => `${id} ${revision}`;
  /** A picture may take a whole game to work out, so a row is kept while its revision is. */
  const rows = new Map<string, { element: HTMLElement; end: () => void }>();

  function createRow(saved: Saved<T>) {
    let element!: HTMLElement;
    const end = scope(() => {
      const { picture, name, detail } = describe(saved);
      function click(): void {
        // Its stopwatch may have started or stopped since, which makes no new revision.
        open(autosave.unfinished().find(({ id }) => id === saved.id) ?? saved);
        showGame();
      }
      element = h(
        'button',
        { type: 'button', class: 'button quiet', on: { click } },
        h('span', { class: 'picture', 'aria-hidden': true }, picture),
        h(
          'span',
          {},
          h('b', {}, name),
          h('small', {}, detail),
          h('small', {}, () => formatMoment(saved.date)),
        ),
      );
      onCleanup(() => rows.delete(keyOf(saved)));
    });
    return { element, end };
  }

  watch(
    () => autosave.unfinished().map(keyOf).join(),
    () => {
      const listed = new Map(autosave.unfinished().map((saved) => [keyOf(saved), saved]));
      for (const [key, { end }] of rows) if (!listed.has(key)) end();
      for (const [key, saved] of listed) if (!rows.has(key)) rows.set(key, createRow(saved));
      list.replaceChildren(...Array.from(listed.keys(), (key) => rows.get(key)!.element));
    },
  );
  return h('div', { hidden: () => autosave.unfinished().length === 0 }, panel(title, list));
}
