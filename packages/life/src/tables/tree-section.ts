// A @TREE section is a decision tree written out, a node to a line: its height, and then for each
// state the number of an earlier node or, at height 1, the next state.
import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { MAX_STATES } from '../rules/traits';
import { cutShort, invalidFile } from '../text';
import { inputsAt, MAX_WORDS, type Decisions } from './decisions';
import { Settings, type Section } from './settings';

const INPUTS: Readonly<Record<string, string>> = { 4: 'N W E S C', 8: 'NW NE SW SE N W E S C' };

export function readTree(section: Section): { states: number; decisions: Decisions } {
  const settings = new Settings(section, ['num_states', 'num_neighbors', 'num_nodes']);
  const states = settings.integer('num_states', 2, MAX_STATES);
  const inputs = inputsAt(INPUTS[settings.choice('num_neighbors', Object.keys(INPUTS))]!);
  const count = settings.integer('num_nodes', 1, Number.MAX_SAFE_INTEGER);
  const countLine = settings.lineOf('num_nodes').number;
  if ((count + 1) * states > MAX_WORDS) {
    const message = `The tree has more than ${MAX_WORDS} branches.`;
    throw new GameError('too-large', message, countLine);
  }

  const words = new Int32Array((count + 1) * states);
  const heights: number[] = [];
  for (const { text, number } of settings.body) {
    const fault = (message: string) => invalidFile(message, number);
    if (heights.length === count) throw fault(`There are more nodes than num_nodes, ${count}.`);
    const [height = 0, ...branches] = text.split(/\s+/, states + 2).map(Number);
    if (
      /[^\d\s]/.test(text) ||
      branches.length !== states ||
      height < 1 ||
      height > inputs.length
    ) {
      throw fault(
        `Expected a height from 1 to ${inputs.length} and ${states} numbers, not ${show(text)}.`,
      );
    }
    const node = (heights.length + 1) * states;
    branches.forEach((branch, state) => {
      if (height === 1 && branch >= states) throw fault(`There is no state ${branch}.`);
      if (height > 1 && heights[branch] !== height - 1) {
        throw fault(`Node ${branch} is not an earlier node of height ${height - 1}.`);
      }
      words[node + state] = (branch + 1) * (height === 1 ? 1 : states);
    });
    heights.push(height);
  }

  const lastLine = section.lines.at(-1)!.number;
  if (heights.length < count) {
    throw cutShort(`The tree stops after ${heights.length} of its ${count} nodes`, lastLine);
  }
  if (heights.at(-1) !== inputs.length) {
    throw invalidFile(`The last node must be the root, of height ${inputs.length}.`, lastLine);
  }
  const root = count * states;
  const learn = (given: readonly number[]) =>
    given.reduce((node, state) => words[node + state]!, root) - 1;
  return { states, decisions: { inputs, root, words, learn } };
}
