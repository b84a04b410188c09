import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import { formatWorld, parseWorld } from './rule';
import { RULES } from './rules/names';

/** B3/S23, as Golly's help spells it. */
const LIFE_MAP =
  'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';

const tableOf = (text) => parseWorld(text).rule.table;
const squaresOf = (text) => [...tableOf(text)].flatMap((lives, square) => (lives ? [square] : []));

describe('parseWorld', () => {
  it.each([
    ['B3/S23', 'B3/S23'],
    ['b3s23', 'B3/S23'],
    ['S23/B3', 'B3/S23'],
    ['23/3', 'B3/S23'],
    ['Life', 'B3/S23'],
    [' B3_S32 ', 'B3/S23'],
    ['B2/S', 'B2/S'],
    ['/2', 'B2/S'],
    ['B234', 'B234/S'],
    ['S8', 'B/S8'],
    ['B012345678/S012345678', 'B012345678/S012345678'],
    ['B3/S23:T72,48', 'B3/S23:T72,48'],
    ['23/3:p5, 4', 'B3/S23:P5,4'],
    ['Life:T10', 'B3/S23:T10,10'],
    ['Life:P65536,4096', 'B3/S23:P65536,4096'],
    ['B3/S23:T8+0,8', 'B3/S23:T8,8'],
    ['B3/S23:T8,6-0', 'B3/S23:T8,6'],
    ['B3/S23:T0,0', 'B3/S23'],
    ['B3/S23:', 'B3/S23'],
    ['B3/S23:T', 'B3/S23'],
    ['B3/S23:P', 'B3/S23'],
    ['B3/S23:T10,', 'B3/S23:T10,10'],
    ['3/S23', 'B3/S23'],
    ['B33a/S23', 'B3/S23'],
    ['B3a3/S23', 'B3a/S23'],
    ['B3-a3a/S2a2-c', 'B3/S2a'],
    ['B3/', 'B3/S'],
    ['B3/2a34', 'B3/S2a34'],
    // These are the forms that Golly 3.3 writes back.
    ['B2ceikn/S12', 'B2-a/S12'],
    ['B2cea/S2kin', 'B2ace/S2ikn'],
    ['B2CEAK_S3ceaik', 'B2-in/S3aceik'],
    ['B3ceaikn/S4ceaiknj', 'B3-jqry/S4aceijkn'],
    ['B4-qjrtwz/S4ceaiknjq', 'B4aceikny/S4-rtwyz'],
    ['B1-c/S7-e', 'B1e/S7c'],
    ['B2aceikn3/S', 'B23/S'],
    ['B2-3/S', 'B23/S'],
    ['B2-aceikn3/S', 'B3/S'],
    ['B2-a2-c/S', 'B2-ac/S'],
    ['34/2h', 'B2/S34H'],
    ['b2s013v', 'B2/S013V'],
    [`${LIFE_MAP}==`, LIFE_MAP],
    ['MAPAAD//w/3:T8', 'MAPAAD//w/3:T8,8'],
    ['345/2/4', '345/2/4'],
    ['S345/B2/4', '345/2/4'],
    ['12-a/2ceikn/3', '12-a/2-a/3'],
    ['34/2/4v', '34/2/4V'],
    ['23/3/2', '23/3/2'],
    // Other programs' ways to write a Generations rule.
    ['B2/S/C3', '/2/3'],
    ['B2/S34H/G4', '34/2/4H'],
    ['g4b2s345', '345/2/4'],
    ['highlife', 'B36/S23'],
    ['DAY AND NIGHT', 'B3678/S34678'],
    ['Brian’s Brain:T20', '/2/3:T20,20'],
    ['LifeHistory:T31,20', 'B3/S23:T31,20'],
    ['B36/S23Super', 'B36/S23'],
  ])('reads %j as %s', (text, canonical) => {
    expect(formatWorld(parseWorld(text))).toBe(canonical);
  });

  it.each([
    ['23/3/257', '2 to 256 states'],
    ['23/3/1', '2 to 256 states'],
    ['/0/3', 'cannot have B0'],
    ['B1a/S', 'the letter a cannot follow 1'],
    ['B3/S8c', 'the letter c cannot follow 8'],
    ['B2a/S3H', 'only a rule of eight neighbours'],
    ['B9/S23', 'counts from 0 to 8'],
    ['B7/S3H', 'counts from 0 to 6'],
    ['B5/S3V', 'counts from 0 to 4'],
    ['MAPAAD', '86, 22 or 6 digits'],
    ['R5,C0,M1,S34..58,B34..45,NM', 'Larger than Life'],
    ['B2o/S2m34H', 'a hexagonal rule with letters'],
    ['W31', 'an even number'],
    ['WireWorld', 'a rule table'],
    ['B2c-e/S', 'expected a rule such as'],
    ['', 'expected a rule such as'],
    ['B3/S23:K40*,20', 'a Klein bottle'],
    ['B3/S23:C40,20', 'a cross-surface'],
    ['B3/S23:S30', 'a sphere'],
    ['B3/S23:T30+7,20', 'a shifted torus'],
    ['B3/S23:T0,68', 'an endless tube'],
    ['B3/S23:P68,0', 'an endless tube'],
    ['B3/S23:T4,4,4', 'expected a grid'],
    ['B3/S23:xT4', 'expected a grid'],
  ])('refuses %j by name: %s', (text, reason) => {
    const failure = failureOf(() => parseWorld(text));
    expect(failure).toContain(`unsupported: The rule "${text}" is not supported`);
    expect(failure).toContain(reason);
  });

  it.each(['Life:T65537,1', 'Life:T1,65537', 'Life:P16385,16384', `Life:T${'9'.repeat(400)}`])(
    'refuses a grid past the limit: %s',
    (text) => expect(failureOf(() => parseWorld(text, 3))).toMatch(/^too-large: Line 3: A grid/),
  );
});

describe("a rule's table", () => {
  it('is the same for Life and for its MAP', () => {
    expect(tableOf(LIFE_MAP)).toEqual(tableOf('B3/S23'));
  });

  it('follows the northern neighbour alone under a von Neumann MAP that says so', () => {
    expect(tableOf('MAPAAD//w').every((lives, square) => lives === (square >> 7) % 2)).toBe(true);
  });

  it.each([
    ['B2i/S', [0o050, 0o202]],
    ['B/S2n', [0o124, 0o421]],
    ['B6i/S', [0o555, 0o707]],
    ['B4e/S4c', [0o252, 0o525]],
    ['B6/SH', [0o653, 0o657, 0o753, 0o757]],
  ])('of %s has just these squares', (text, squares) => expect(squaresOf(text)).toEqual(squares));

  // The neighbours that Golly's help draws for each of Hensel's letters, row by row.
  // prettier-ignore
  const PICTURES = {
    '1c': 'o.. ... ...', '1e': '.o. ... ...',
    '2c': 'o.o ... ...', '2e': '.o. o.. ...', '2k': 'o.. ..o ...', '2a': 'oo. ... ...',
    '2i': '.o. ... .o.', '2n': 'o.. ... ..o',
    '3c': 'o.o ... o..', '3e': '.o. o.o ...', '3k': 'o.. ..o .o.', '3a': 'oo. o.. ...',
    '3i': 'ooo ... ...', '3n': 'o.o ..o ...', '3y': 'o.o ... .o.', '3q': 'oo. ... ..o',
    '3j': 'oo. ..o ...', '3r': 'oo. ... .o.',
    '4c': 'o.o ... o.o', '4e': '.o. o.o .o.', '4k': 'o.o o.. .o.', '4a': 'ooo ..o ...',
    '4i': 'o.o o.o ...', '4n': 'ooo ... o..', '4y': 'o.o ..o o..', '4q': 'oo. o.. ..o',
    '4j': 'oo. ..o .o.', '4r': 'oo. o.o ...', '4t': 'ooo ... .o.', '4w': 'oo. ..o ..o',
    '4z': 'oo. ... .oo',
    '5c': '.o. o.o .oo', '5e': 'o.o ... ooo', '5k': '.oo o.. o.o', '5a': '..o ..o ooo',
    '5i': '... o.o ooo', '5n': '.o. o.. ooo', '5y': '.o. o.o o.o', '5q': '..o o.o oo.',
    '5j': '..o o.. ooo', '5r': '..o o.o o.o',
    '6c': '.o. o.o ooo', '6e': 'o.o ..o ooo', '6k': '.oo o.. ooo', '6a': '..o o.o ooo',
    '6i': 'o.o o.o o.o', '6n': '.oo o.o oo.',
    '7c': '.oo o.o ooo', '7e': 'o.o o.o ooo',
  };
  const squareOf = (picture) =>
    parseInt(
      picture.replace(/ /g, '').replace(/./g, (c) => +(c === 'o')),
      2,
    );

  it.each(Object.entries(PICTURES))('has %s as %s, for birth and for survival', (term, picture) => {
    expect(squaresOf(`B${term}/S`)).toContain(squareOf(picture));
    expect(squaresOf(`B/S${term}`)).toContain(squareOf(picture) + squareOf('... .o. ...'));
  });

  it.each([
    ['H', 'oo. o.o .oo'],
    ['V', '.o. o.o .o.'],
  ])('counts under %s just the neighbours %s', (suffix, picture) => {
    const table = tableOf(`B1/S${suffix}`);
    const counted = [256, 128, 64, 32, 8, 4, 2, 1].filter((cell) => table[cell]);
    expect(counted.reduce((sum, cell) => sum + cell)).toBe(squareOf(picture));
  });

  it.each([1, 2, 3, 4, 5, 6, 7])('gives each arrangement of %i neighbours one letter', (count) => {
    const letters = 'cekainyqjrtwz'.slice(0, [2, 6, 10, 13, 10, 6, 2][count - 1]);
    const squares = [...letters].flatMap((letter) => squaresOf(`B${count}${letter}/S`));
    expect(squares.sort((a, b) => a - b)).toEqual(squaresOf(`B${count}/S`));
  });
});

describe('the named rules', () => {
  // As LifeViewer lists them. Those that Golly names are the same there.
  // prettier-ignore
  const LISTED = {
    '2x2': 'B36/S125', '3-4 Life': 'B34/S34', '34 Life': 'B34/S34', Amoeba: 'B357/S1358',
    Anneal: 'B4678/S35678', AntiLife: 'B0123478/S01234678', Assimilation: 'B345/S4567',
    Banners: '2367/3457/5', Bloomerang: '234/34678/24', "Brian's Brain": '/2/3',
    Caterpillars: '124567/378/4', Coagulations: 'B378/S235678', Conway: 'B3/S23',
    "Conway's Game of Life": 'B3/S23', "Conway's Life": 'B3/S23', Cooties: '23/2/8',
    Coral: 'B3/S45678', 'Day & Night': 'B3678/S34678', 'Day and Night': 'B3678/S34678',
    Diamoeba: 'B35678/S5678', DotLife: 'B3/S023', DryLife: 'B37/S23', EightLife: 'B3/S238',
    Fireworks: '2/13/21', Flakes: 'B3/S012345678', Flock: 'B3/S12', Fredkin: 'B1357/S02468',
    Frogs: '12/34/3', Gnarl: 'B1/S1', HighLife: 'B36/S23', HoneyLife: 'B38/S238',
    'Just Friends': 'B2-a/S12', Lava: '12345/45678/8', Life: 'B3/S23',
    'Life without Death': 'B3/S012345678', Lines: '012345/458/3', 'Live Free or Die': 'B2/S0',
    'Long Life': 'B345/S5', LongLife: 'B345/S5', Maze: 'B3/S12345', Mazectric: 'B3/S1234',
    Morley: 'B368/S245', Move: 'B368/S245', 'Pedestrian Life': 'B38/S23', 'Persian Rug': 'B234/S',
    'Plow World': 'B378/S012345678', 'Pseudo Life': 'B357/S238', Replicator: 'B1357/S1357',
    Seeds: 'B2/S', Serviettes: 'B234/S', Stains: 'B3678/S235678', 'Star Wars': '345/2/4',
    Sticks: '3456/2/6', Transers: '345/26/5', Vote: 'B5678/S45678',
    'Walled Cities': 'B45678/S2345', Xtasy: '1456/2356/16', tlife: 'B3/S2-i34q',
  };

  it.each(Object.entries(LISTED))('have %s as %s', (name, rule) => {
    expect(parseWorld(name).rule.name).toBe(rule);
  });

  it('are all in that list, in their canonical form', () => {
    expect(LISTED).toMatchObject(RULES);
  });
});
