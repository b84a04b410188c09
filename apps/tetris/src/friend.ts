// "Play a friend": the invitation over the match, and the panel beside it.
import { fromReplay, GameError } from '@recreo/core';
import { engine } from '@recreo/tetris/versus';
import {
  button,
  common,
  confirmStep,
  copyLink,
  field,
  h,
  icons,
  menu,
  notify,
  panel,
  saveReplay,
  watch,
} from '@recreo/ui';
import { online, shownSetup } from './games';
import { moveKeys } from './help';
import { askForKeys } from './keys';
import { hasServer, hideInvitation, leaveRoom, linkTo, openRoom, place } from './place';
import { MAX_NAME_LENGTH, prefer, preferences } from './preferences';
import { optionsOf } from './setup';
import { t } from './words';

const { controller } = online;
const room = () => controller.remote?.room;
const isWatcher = () => place.value?.own === undefined;
const finished = () => fromReplay(engine, room()!.ending!.replay);
const watchReplay = () => controller.watch(finished());

/** The menu item that opens a room, under the switches of the game in sight. */
export const playFriendItem = () => ({
  label: () => t().friend.play,
  icon: icons.people,
  hidden: !hasServer,
  onClick() {
    const { variant } = optionsOf({ ...shownSetup(), mode: 'versus', custom: undefined });
    openRoom({ variant }).catch((error: unknown) => {
      notify(() => t().friend[error instanceof GameError ? 'full' : 'unreachable']);
    });
  },
});

/** The link to send, until the friend has come. */
export function invitation(): HTMLElement {
  const link = () => (place.value ? linkTo(place.value) : '');
  const isWanted = () =>
    place.value?.invitation !== undefined &&
    controller.remote?.connection !== 'closed' &&
    room()?.phase === 'waiting' &&
    !room()?.players[1]?.present;
  watch(
    () => room()?.players[1]?.present && place.value,
    (isTaken) => isTaken && hideInvitation(),
  );
  const box: HTMLInputElement = h('input', {
    readonly: true,
    value: link,
    on: { focus: () => box.select() },
  });
  const copy = button({
    label: () => t().friend.copy,
    icon: icons.link,
    look: 'primary',
    onClick: () => void copyLink(link()),
  });
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return h(
    'div',
    { class: 'panel invitation', hidden: () => !isWanted() },
    field(() => t().friend.sendLink, box),
    copy,
    isLoopback && h('p', { class: 'note' }, () => t().friend.onlyHere),
  );
}

/** What the page adds to the match's cards: the name before it, and the replay after. */
export function roomChoices(): HTMLElement[] {
  const replay = button({ label: () => common().replay, look: 'quiet', onClick: watchReplay });
  return [Object.assign(nameField(), { slot: 'ready' }), Object.assign(replay, { slot: 'over' })];
}

export function roomPanels(): HTMLElement {
  const isUnfinished = () => !room()?.ending;
  const commands = menu(
    {
      label: () => t().friend.copyForWatchers,
      icon: icons.link,
      onClick: () => void copyLink(linkTo({ watch: place.value!.watch })),
    },
    {
      label: () => common().watchReplay,
      icon: icons.eye,
      disabled: isUnfinished,
      onClick: watchReplay,
    },
    {
      label: () => common().saveReplay,
      icon: icons.save,
      disabled: isUnfinished,
      onClick: () => saveReplay(finished()),
    },
    {
      label: () => t().changeKeys,
      icon: icons.edit,
      hidden: isWatcher,
      onClick: () => void askForKeys(),
    },
    {
      label: () => t().friend.resign,
      icon: icons.flag,
      hidden: isWatcher,
      disabled: () => !controller.inProgress,
      onClick: () => void resign(),
    },
    {
      label: () => t().friend.leave,
      icon: icons.close,
      onClick: () => void resign().then((mayLeave) => mayLeave && leaveRoom()),
    },
  );
  const title = () => t().friend[isWatcher() ? 'watching' : 'play'];
  const keys = panel(() => common().keys, moveKeys());
  return h(
    'div',
    { class: 'stack before', hidden: () => !place.value },
    panel(title, commands),
    h('div', { class: 'key-panel', hidden: isWatcher }, keys),
  );
}

/** Gives up a match under way, if the player means it. It gives whether none goes on. */
async function resign(): Promise<boolean> {
  if (!controller.inProgress) return true;
  const { resign: title, resignNote } = t().friend;
  const isMeant = await confirmStep(title, resignNote, title);
  if (isMeant) controller.remote?.resign();
  return isMeant;
}

function nameField(): HTMLElement {
  const input: HTMLInputElement = h('input', {
    maxlength: MAX_NAME_LENGTH,
    autocomplete: 'nickname',
    on: { input: () => prefer({ name: input.value }) },
  });
  watch(
    () => preferences().name,
    (name = '') => {
      if (input.value !== name) input.value = name;
      online.name = name;
    },
  );
  return field(() => t().friend.name, input);
}
