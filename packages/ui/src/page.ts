import { button, h, watch, type Child, type Text } from '@recreo/elements/authoring';
import { icons } from '@recreo/elements/shared';
import { openDialog } from './dialog';
import { language, LANGUAGES, pickLanguage, useLanguage, type Language } from './language';
import { linkParameter, pageLink, setLinkParameters } from './links';
import { noticeRegions } from './notices';
import { bindPageKeys } from './page-game';
import { changeSettings, isDark, settings, startTheme, toggleTheme } from './settings';
import { select } from './widgets';
import { common } from './words';

export interface PageOptions {
  /** Chooses the accent colour, and lets the page's own styles find it: `body[data-page]`. */
  readonly id: string;
  /** The game's name. A page without one has its own heading in `content`. */
  readonly title?: Text;
  /** The body of the help dialog, which `?` opens too. */
  readonly help?: () => readonly Child[];
  /** Whether to offer the mute switch. */
  readonly sound?: boolean;
  /** The page's own views, which stand in the top bar where there is room. */
  readonly navigation?: Child;
  readonly content: readonly Child[];
}

/** Puts the page on the screen, under the bar that all pages share. */
export function mountPage(options: PageOptions): void {
  const { id, title, help, sound = false, navigation, content } = options;
  watch(
    () => settings().language,
    (chosen) => useLanguage(pickLanguage([linkParameter('lang'), chosen, ...navigator.languages])),
  );
  const showHelp = help && (() => void openDialog({ title: () => common().help, body: help }));
  const header = h(
    'header',
    { class: 'top-bar' },
    brand(),
    title !== undefined && h('h1', {}, title),
    h(
      'div',
      { class: 'tools' },
      showHelp &&
        button({ label: () => common().help, icon: icons.help, look: 'icon', onClick: showHelp }),
      sound && muteSwitch(),
      button({
        label: () => common().darkTheme,
        icon: icons.theme,
        look: 'icon',
        pressed: isDark,
        onClick: toggleTheme,
      }),
      languageSwitch(),
    ),
    navigation !== undefined && h('nav', {}, navigation),
  );
  watch(language, (code) => (document.documentElement.lang = code));
  if (title !== undefined) watch(title, (name) => (document.title = `${name} · Recreo`));

  document.body.dataset.page = id;
  document.body.prepend(header, noticeRegions().toasts, h('main', {}, ...content));
  startTheme();
  if (showHelp) bindPageKeys({ '?': showHelp });
}

function brand(): HTMLElement {
  const mark = h('span', { class: 'brand-mark' }, h('i'), h('i'), h('i'), h('i'));
  const props = {
    class: 'brand',
    href: () => pageLink('index'),
    'aria-label': () => common().home,
  };
  return h('a', props, mark, h('span', { class: 'brand-name' }, 'Recreo'));
}

function muteSwitch(): HTMLElement {
  const muted = () => settings().muted === true;
  return button({
    label: () => common().sound,
    icon: () => (muted() ? icons.muted : icons.sound),
    look: 'icon',
    pressed: () => !muted(),
    onClick: () => changeSettings({ muted: !muted() }),
  });
}

/** The list is real but unseen, over a two-letter code that fits the narrowest bar. */
function languageSwitch(): HTMLElement {
  const list = select({
    label: () => common().language,
    choices: Object.keys(LANGUAGES) as Language[],
    name: (code) => LANGUAGES[code],
    value: language,
    onChange(code) {
      // Otherwise a reload would bring back the language of the link.
      if (linkParameter('lang') !== undefined) setLinkParameters({ lang: code });
      useLanguage(code);
      changeSettings({ language: code });
    },
  });
  const code = h('span', { 'aria-hidden': true }, () => language().toUpperCase());
  return h('span', { class: 'language-switch' }, code, list);
}
