// A @TABLE section lists transitions: the states of a cell and its neighbours, and its next state.
import { GameError } from '@recreo/core';
import { show, type Line } from '@recreo/core/authoring';
import { MAX_STATES } from '../rules/traits';
import { invalidFile } from '../text';
import { imagesOf, NEIGHBORHOODS } from './neighborhoods';
import { Settings, type Section } from './settings';
import { ANY, type Transitions } from './transitions';

/** The most transitions, once bound variables, turns and reflections are written out. */
const MAX_TRANSITIONS = 1_000_000;

/** The most states in the variables' lists, counting for each also the set that it becomes. */
const MAX_LISTED = 2_000_000;

/** A state or a variable. */
interface Term {
  /** In the order written, which decides between two bindings that both match. */
  readonly values: readonly number[];
  readonly set: number;
}

export function readTable(section: Section): Transitions {
  const settings = new Settings(section, ['n_states', 'neighborhood', 'symmetries']);
  const states = settings.integer('n_states', 2, MAX_STATES);
  const { inputs, symmetries } =
    NEIGHBORHOODS[settings.choice('neighborhood', Object.keys(NEIGHBORHOODS))]!;
  const symmetry = settings.choice('symmetries', symmetries);
  const permutes = symmetry === 'permute';
  const images = imagesOf(symmetry, inputs.length);
  const terms = new Terms(states);
  const conditions: number[] = [];
  const outputs: number[] = [];

  function add([own, ...neighbors]: readonly number[], output: number): void {
    const sets = [own!, ...(permutes ? neighbors.sort((a, b) => a - b) : neighbors)];
    for (const image of images) {
      for (const input of image) conditions.push(sets[input]!);
      outputs.push(output);
    }
  }

  function readTransition({ text, number }: Line): void {
    const words = splitTransition(text, states);
    if (words.length !== inputs.length + 1) {
      const message = `Expected a transition of ${inputs.length + 1} states or variables, not ${show(text)}.`;
      throw invalidFile(message, number);
    }
    const written = words.map((word) => terms.get(word, number));
    // A variable that comes twice stands for the same state both times. Golly counts through them
    // with the first in alphabetical order changing fastest.
    const bound = [...new Set(words.filter((word, i) => words.indexOf(word) < i))].sort();
    if (!bound.includes(words.at(-1)!) && written.at(-1)!.values.length > 1) {
      const message = `The next state ${show(words.at(-1))} must be a state, or a variable among the inputs.`;
      throw invalidFile(message, number);
    }
    const choices = bound.map((word) => terms.get(word, number).values);
    const bindings = choices.reduce((product, { length }) => product * length, 1);
    if (outputs.length + bindings * images.length > MAX_TRANSITIONS) {
      const message = `With its bound variables and symmetries written out, the table has more than ${MAX_TRANSITIONS} transitions.`;
      throw new GameError('too-large', message, number);
    }
    const places = words.map((word) => bound.indexOf(word));
    for (let binding = 0; binding < bindings; binding++) {
      const values = pick(choices, binding);
      const row = written.map((term, i) => terms.single[values[places[i]!] ?? -1] ?? term);
      const output = row.pop()!.values[0]!;
      add(
        row.map(({ set }) => set),
        output,
      );
    }
  }

  for (const line of settings.body) {
    if (/^var\s/i.test(line.text)) terms.define(line);
    else readTransition(line);
  }
  // A cell that nothing matches stays as it is.
  terms.single.forEach(({ set }, state) =>
    add(
      inputs.map((_, i) => (i ? ANY : set)),
      state,
    ),
  );
  return { states, inputs, permutes, sets: terms.sets, conditions, outputs };
}

/** States of one digit need nothing between them. */
function splitTransition(text: string, states: number): string[] {
  if (states <= 10 && /^\d+$/.test(text)) return text.split('');
  return text.split(/[\s,;]+/, 16).filter(Boolean);
}

/** The combination with this number, of one value from each list. */
function pick(choices: readonly (readonly number[])[], combination: number): number[] {
  return choices.map((values) => {
    const value = values[combination % values.length]!;
    combination = Math.floor(combination / values.length);
    return value;
  });
}

/** The states and variables of a table, and the distinct sets that they stand for. */
class Terms {
  readonly sets: Uint8Array[] = [];
  /** For each state. */
  readonly single: readonly Term[];
  private readonly variables = new Map<string, Term>();
  private readonly setNumbers = new Map<string, number>();
  private listed = 0;

  constructor(private readonly states: number) {
    const all = Array.from({ length: states }, (_, state) => state);
    // The first set is `ANY`.
    this.termOf(all);
    this.single = all.map((state) => this.termOf([state]));
  }

  get(word: string, line: number): Term {
    const term = this.variables.get(word) ?? this.single[/^\d+$/.test(word) ? Number(word) : -1];
    if (term) return term;
    const message = `Expected a state from 0 to ${this.states - 1} or a variable defined above, not ${show(word)}.`;
    throw invalidFile(message, line);
  }

  define({ text, number }: Line): void {
    const [, name, ...words] = text.split(/[\s={},;]+/).filter(Boolean);
    if (!name || words.length === 0 || text.includes('{') !== text.includes('}')) {
      throw invalidFile(`Expected a variable such as "var a={0,1}", not ${show(text)}.`, number);
    }
    const listed = Array.from(new Set(words), (word) => this.get(word, number).values);
    this.listed += listed.reduce((sum, { length }) => sum + length, this.states);
    if (this.listed > MAX_LISTED) {
      throw new GameError('too-large', 'The table has too many variables.', number);
    }
    const values = new Set(listed.flat());
    this.variables.set(name, this.termOf([...values]));
  }

  private termOf(values: readonly number[]): Term {
    const members = new Uint8Array(this.states);
    for (const value of values) members[value] = 1;
    const key = members.join('');
    if (!this.setNumbers.has(key)) this.setNumbers.set(key, this.sets.push(members) - 1);
    return { values, set: this.setNumbers.get(key)! };
  }
}
