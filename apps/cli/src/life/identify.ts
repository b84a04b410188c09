import { identify as identifyState, type Identity } from '@recreo/life/extended';
import { countOf, formatNumber, print, printJson } from '../common/output';
import { readPattern, start, type UniverseFlags } from './input';

export interface IdentifyFlags extends UniverseFlags {
  readonly maxGenerations: number;
  readonly json?: boolean;
}

const KINDS = { stillLife: 'still life', oscillator: 'oscillator', spaceship: 'spaceship' };

/** `recreo life identify`. */
export async function identify(file: string, flags: IdentifyFlags): Promise<void> {
  const { maxGenerations, json } = flags;
  const state = await start(file, await readPattern(file, flags), flags);
  const found = identifyState(state, { maxGenerations });
  if (json) printJson(found);
  else print(describe(found, maxGenerations));
}

function describe(found: Identity, limit: number): string {
  const { kind, growth, after = 0, period = 1, displacement, apgcode, name } = found;
  if (kind === 'dies') return `It dies after ${countOf(after, 'generation')}.`;
  const what = kind === 'unknown' ? growth : KINDS[kind];
  if (!what) {
    return `It neither dies nor repeats within ${countOf(limit, 'generation')}. Try a larger --max-generations.`;
  }
  const moves = kind === 'spaceship' || growth === 'puffer';
  const rows = {
    Kind: what + (after > 0 ? `, after ${countOf(after, 'generation')}` : ''),
    Name: name,
    Period: formatNumber(period),
    Moves: moves && displacement && `(${displacement.x}, ${displacement.y})`,
    Apgcode: apgcode,
  };
  return Object.entries(rows)
    .flatMap(([label, value]) => (value ? label.padEnd(9) + value : []))
    .join('\n');
}
