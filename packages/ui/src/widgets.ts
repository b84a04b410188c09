// The controls that only the pages have.
import {
  button,
  h,
  watch,
  type ButtonOptions,
  type Live,
  type Signal,
  type Text,
} from '@recreo/elements/authoring';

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
    // A change that is refused, or waits for an answer, must not show as made.
    element.value = options.value() ?? '';
  };
  const element: HTMLSelectElement = h(
    'select',
    { 'aria-label': options.label, on: { change } },
    ...options.choices.map((value) => h('option', { value }, () => options.name(value))),
  );
  watch(options.value, (value) => (element.value = value ?? ''));
  return element;
}

/** An on and off switch with its label. */
export function toggle(label: Text, isOn: () => boolean, onChange: (on: boolean) => void) {
  const change = () => {
    onChange(input.checked);
    input.checked = isOn();
  };
  const input: HTMLInputElement = h('input', { type: 'checkbox', role: 'switch', on: { change } });
  watch(isOn, (on) => (input.checked = on));
  return h('label', { class: 'toggle' }, h('span', {}, label), input);
}

/** The switch of a signal. */
export function toggleOf(label: Text, setting: Signal<boolean>): HTMLElement {
  const isOn = () => setting.value;
  return toggle(label, isOn, (on) => (setting.value = on));
}

/** A control under its label. */
export function field(label: Text, control: HTMLElement): HTMLLabelElement {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/** A box for a whole number. Its form will not submit while the number is out of range. */
export function numberInput(value: number, min: Live<number>, max: Live<number>) {
  return h('input', { type: 'number', inputmode: 'numeric', required: true, value, min, max });
}

/** The help's table of keys and what each does. */
export function keyList(rows: readonly (readonly [keys: readonly Text[], does: Text])[]) {
  const entries = rows.map(([keys, does]) =>
    h('div', {}, h('dt', {}, ...keys.map((key) => h('kbd', {}, key))), h('dd', {}, does)),
  );
  return h('dl', { class: 'keys' }, ...entries);
}
