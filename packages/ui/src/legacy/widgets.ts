// The controls that the stylesheet knows. Each refreshes the page after its handler has run.
import { h, read, refresh, watch, type Child, type Live, type Text } from './dom';
import { icon, type IconName } from './icons';

export interface ButtonOptions {
  readonly label: Text;
  readonly onClick?: () => void;
  readonly icon?: Live<IconName>;
  /** `icon` shows the picture alone, with the label as its name and tooltip. */
  readonly look?: 'plain' | 'primary' | 'quiet' | 'icon';
  readonly disabled?: Live<boolean>;
  readonly hidden?: Live<boolean>;
  /** Makes it a toggle. */
  readonly pressed?: Live<boolean>;
  /** Makes it submit its form. */
  readonly submit?: boolean;
}

export function button(options: ButtonOptions): HTMLButtonElement {
  const { label, onClick, look = 'plain', disabled = false, hidden, pressed } = options;
  const element = h(
    'button',
    {
      type: options.submit ? 'submit' : 'button',
      class: `button ${look === 'icon' ? 'icon-only' : look}`,
      // Not `disabled`, which would drop the focus of someone who has just undone the last move.
      'aria-disabled': typeof disabled === 'function' ? disabled : disabled || undefined,
      'aria-pressed': pressed,
      hidden,
      ...(look === 'icon' && { 'aria-label': label, title: label }),
      on: {
        click(event) {
          if (read(disabled)) event.preventDefault();
          else onClick?.();
          refresh();
        },
      },
    },
    look !== 'icon' && h('span', {}, label),
  );
  if (options.icon) {
    watch(element, options.icon, (name) => {
      element.querySelector('svg')?.remove();
      element.prepend(icon(name));
    });
  }
  return element;
}

/** A column of quiet buttons, such as a page's files. */
export function menu(...items: readonly ButtonOptions[]): HTMLElement {
  return h('div', { class: 'menu' }, ...items.map((item) => button({ ...item, look: 'quiet' })));
}

export interface ChoiceOptions<Value extends string> {
  readonly label: Text;
  readonly choices: readonly Value[];
  readonly name: (choice: Value) => string;
  readonly value: () => Value | undefined;
  readonly onChange: (choice: Value) => void;
}

/** A row of buttons, of which the current one is pressed. Pressing it again calls back too. */
export function segmented<Value extends string>(options: ChoiceOptions<Value>): HTMLElement {
  const buttons = options.choices.map((choice) =>
    button({
      label: () => options.name(choice),
      look: 'quiet',
      pressed: () => options.value() === choice,
      onClick: () => options.onChange(choice),
    }),
  );
  return h('div', { class: 'segmented', role: 'group', 'aria-label': options.label }, ...buttons);
}

/** A drop-down list. Its label is for screen readers; wrap it in `field` to show one. */
export function select<Value extends string>(options: ChoiceOptions<Value>): HTMLSelectElement {
  const change = () => {
    options.onChange(element.value as Value);
    refresh();
  };
  const element = h(
    'select',
    { 'aria-label': options.label, on: { change } },
    ...options.choices.map((value) => h('option', { value }, () => options.name(value))),
  );
  watch(element, options.value, (value) => (element.value = value ?? ''));
  return element;
}

/** An on and off switch with its label. */
export function toggle(label: Text, value: Live<boolean>, onChange?: (on: boolean) => void) {
  const change = () => {
    onChange?.(input.checked);
    refresh();
  };
  const input = h('input', { type: 'checkbox', role: 'switch', on: { change } });
  watch(input, value, (on) => (input.checked = on));
  return h('label', { class: 'toggle' }, h('span', {}, label), input);
}

/** A control under its label. */
export function field(label: Text, control: HTMLElement): HTMLLabelElement {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/** A box for a whole number. Its form will not submit while the number is out of range. */
export function numberInput(value: number, min: Live<number>, max: Live<number>) {
  return h('input', { type: 'number', inputmode: 'numeric', required: true, value, min, max });
}

/** Figures under their labels. Tests find each by its key, as `#stat-KEY`. */
export function stats(figures: Record<string, readonly [label: Text, value: Child]>): HTMLElement {
  const entries = Object.entries(figures).map(([key, [label, value]]) =>
    h('div', {}, h('dt', {}, label), h('dd', { id: `stat-${key}` }, value)),
  );
  return h('dl', { class: 'stats' }, ...entries);
}

/** A card, with or without a heading. */
export function panel(title: Text | undefined, ...children: readonly Child[]): HTMLElement {
  return h('section', { class: 'panel' }, title !== undefined && h('h2', {}, title), ...children);
}

/** A card laid over the board while `shown`: paused, won, lost. Its parent needs a position. */
export function overlay(shown: () => boolean, ...children: readonly Child[]): HTMLElement {
  const card = h('div', { class: 'overlay-card' }, ...children);
  return h('div', { class: 'overlay', hidden: () => !shown() }, card);
}

/** The help's table of keys and what each does. */
export function keyList(rows: readonly (readonly [keys: readonly Text[], does: Text])[]) {
  const entries = rows.map(([keys, does]) =>
    h('div', {}, h('dt', {}, ...keys.map((key) => h('kbd', {}, key))), h('dd', {}, does)),
  );
  return h('dl', { class: 'keys' }, ...entries);
}
