// The key of each command, and the dialog in which a player changes them.
import { button, common, h, keyLabel, keyName, memo, openDialog, signal } from '@recreo/ui';
import { prefer, preferences } from './preferences';
import { t } from './words';

/** A command has two keys at most. The last four commands are the page's own. */
const USUAL_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  rotateCw: ['ArrowUp', 'x'],
  rotateCcw: ['z'],
  rotate180: ['a'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  hold: ['c'],
  pause: ['p', 'Escape'],
  start: ['Enter'],
  again: ['r'],
  newGame: ['n'],
  bot: ['b'],
  undo: ['u'],
  hint: ['h'],
};

export type Command = keyof typeof USUAL_KEYS;

type Keys = Readonly<Record<Command, readonly string[]>>;

const COMMANDS = Object.keys(USUAL_KEYS) as Command[];

const byCommand = (keysOf: (command: Command) => readonly string[]) =>
  Object.fromEntries(COMMANDS.map((command) => [command, keysOf(command)])) as Keys;

const chosenKeys = memo(() => preferences().keys);

/** A command that is newer than the player's choice has those of its usual keys that are free. */
export const keys = memo(() => {
  const chosen = chosenKeys() ?? {};
  const isFree = (key: string) => !Object.values(chosen).flat().includes(key);
  return byCommand((name) => chosen[name] ?? USUAL_KEYS[name].filter(isFree));
});

/** The same without the page's own commands. */
export const elementKeys = () => ({
  ...keys(),
  newGame: undefined,
  bot: undefined,
  undo: undefined,
  hint: undefined,
});

export const labelOfKey = (key: string): string =>
  key === 'Space' ? common().space : keyLabel(key);

export function nameOfCommand(command: Command): string {
  const { pause, play, playAgain, newGame, undo, hint } = common();
  const others = { pause, start: play, again: playAgain, newGame, bot: t().watchBot, undo, hint };
  return { ...t().moves, ...others }[command];
}

/** The keys with one slot set or emptied. A command that had the key gets the slot's old one. */
function withKey(all: Keys, command: Command, slot: number, key: string | undefined): Keys {
  const old = all[command][slot];
  return byCommand((name) => {
    const list = all[name].map((other) => (other === key ? old : other));
    if (name === command) list[slot] = key;
    return list.filter((other) => other !== undefined);
  });
}

export async function askForKeys(): Promise<void> {
  const draft = signal(keys());
  /** The slot that waits for a key. */
  const waiting = signal<string>();
  const news = signal('');
  let takenCode: string | undefined;

  /** A key that has just been taken does nothing else, until it is pressed anew. */
  function ignoreTaken(event: KeyboardEvent): void {
    if (event.code === takenCode) event.preventDefault();
  }

  function slotButton(command: Command, slot: number): HTMLElement {
    const id = `${command} ${slot}`;
    const isWaiting = () => waiting.value === id;
    const key = () => draft.value[command][slot];
    const label = () => (key() === undefined ? '—' : labelOfKey(key()!));

    function take(event: KeyboardEvent): void {
      const isTaken = isWaiting() && !event.repeat && !event.metaKey && event.key !== 'Tab';
      if (!event.repeat) takenCode = isTaken ? event.code : undefined;
      ignoreTaken(event);
      if (!isTaken) return;
      const name = keyName(event, { Control: true, Alt: true });
      const given = name === 'Backspace' ? undefined : name;
      const loser = COMMANDS.find(
        (other) => other !== command && draft.value[other].includes(name),
      );
      draft.value = withKey(draft.value, command, slot, given);
      waiting.value = undefined;
      news.value = loser
        ? t().keyTaken(nameOfCommand(loser), draft.value[loser].map(labelOfKey).join(', '))
        : '';
    }

    const props = {
      type: 'button',
      class: 'button plain',
      'aria-label': () => `${nameOfCommand(command)} ${slot + 1}: ${label()}`,
      'aria-pressed': isWaiting,
      on: {
        click: ({ currentTarget }: Event) => {
          // Safari does not give a button the focus when it is clicked.
          (currentTarget as HTMLElement).focus();
          waiting.value = isWaiting() ? undefined : id;
        },
        keydown: take,
        keyup: ignoreTaken,
        blur: () => (waiting.value = undefined),
      },
    };
    return h('button', props, () => (isWaiting() ? '…' : label()));
  }

  function reset(): void {
    draft.value = USUAL_KEYS;
    news.value = '';
  }

  const body = () => [
    h(
      'div',
      { class: 'key-heading' },
      h('p', { class: 'note', role: 'status' }, () =>
        waiting.value ? t().pressKey : news.value || t().keysNote,
      ),
      button({ label: () => t().usualKeys, onClick: reset }),
    ),
    h(
      'div',
      { class: 'key-grid' },
      ...COMMANDS.flatMap((command) => [
        h('span', {}, () => nameOfCommand(command)),
        slotButton(command, 0),
        slotButton(command, 1),
      ]),
    ),
  ];
  if (await openDialog({ title: t().changeKeys, accept: t().apply, body })) {
    prefer({ keys: draft.value === USUAL_KEYS ? undefined : draft.value });
  }
}
