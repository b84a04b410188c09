// A setup as a link: `?seed=7&mode=sprint`. `variant` is the name of a ready one, or JSON.
import { isRecord } from '@recreo/core/authoring';
import { VARIANTS, type Rules } from '@recreo/tetris';
import { linkParameter, parseVariant, type LinkParameters } from '@recreo/ui';
import { MODES } from './preferences';
import { optionsOf, type Setup } from './setup';

const CHOICES = ['seed', 'rules', 'level', 'mode', 'modern', 'strength', 'pieces'];
const CUSTOM = ['variant', 'randomizer', 'board', 'queue', 'held'];

/** A link leaves out what is usual, or does not apply. */
export function linkOf(setup: Setup): LinkParameters {
  const { seed, rules, level, mode, modern, pentominoes, strength, pieces, custom = {} } = setup;
  const { variant, board, ...rest } = custom;
  return {
    seed,
    rules,
    level,
    mode: mode === 'endless' ? undefined : mode,
    modern: modern || undefined,
    strength: mode === 'versus' ? strength : undefined,
    pieces: mode === 'puzzle' ? pieces : undefined,
    variant: pentominoes ? 'pentominoes' : JSON.stringify(variant),
    ...rest,
    held: rest.held ?? undefined,
    board: board?.join('/'),
  };
}

/**
 * What the link asks for, if anything. One with a seed owes nothing to the preferences, but for a
 * strength or a count of pieces that it lacks. Its values are passed on unchecked: the engine says what is wrong.
 */
export function linkedSetup(fresh: Setup): Setup | undefined {
  if ([...CHOICES, ...CUSTOM].every((name) => linkParameter(name) === undefined)) return undefined;
  const [seed, rules, level, mode, modern, strength, pieces] = CHOICES.map(linkParameter);
  const base = seed === undefined ? fresh : { rules: 'classic', level: 1 };
  const setup: Setup = {
    seed: seed ?? fresh.seed,
    rules: (rules ?? base.rules) as Rules,
    level: Number(level ?? base.level),
    mode: MODES.find((name) => name === mode) ?? 'endless',
    modern: modern === 'true',
    pentominoes: false,
    strength: Number(strength ?? fresh.strength),
    pieces: Number(pieces ?? fresh.pieces),
  };
  if (setup.mode === 'puzzle') return setup;
  const [variant, randomizer, board, queue, held] = CUSTOM.map(linkParameter);
  const ofMode = optionsOf(setup).variant;
  const given = variant === undefined ? ofMode : parseVariant(variant, VARIANTS);
  const custom = Object.entries({
    variant: isRecord(given) ? { ...ofMode, ...given } : given,
    randomizer,
    board: board?.split('/'),
    queue,
    held,
  }).filter(([, value]) => value !== undefined);
  return { ...setup, custom: Object.fromEntries(custom) };
}
