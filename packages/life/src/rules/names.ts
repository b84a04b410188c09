/** Well-known rules by name, each in Golly's canonical form. A name is accepted wherever a rule is. */
export const RULES = /* @__PURE__ */ Object.freeze({
  Life: 'B3/S23',
  HighLife: 'B36/S23',
  'Day & Night': 'B3678/S34678',
  Seeds: 'B2/S',
  'Life without Death': 'B3/S012345678',
  Maze: 'B3/S12345',
  Mazectric: 'B3/S1234',
  Replicator: 'B1357/S1357',
  Fredkin: 'B1357/S02468',
  '2x2': 'B36/S125',
  '34 Life': 'B34/S34',
  Morley: 'B368/S245',
  Diamoeba: 'B35678/S5678',
  Amoeba: 'B357/S1358',
  Anneal: 'B4678/S35678',
  Assimilation: 'B345/S4567',
  Coagulations: 'B378/S235678',
  Coral: 'B3/S45678',
  DotLife: 'B3/S023',
  DryLife: 'B37/S23',
  EightLife: 'B3/S238',
  Flock: 'B3/S12',
  Gnarl: 'B1/S1',
  HoneyLife: 'B38/S238',
  'Live Free or Die': 'B2/S0',
  LongLife: 'B345/S5',
  'Pedestrian Life': 'B38/S23',
  'Pseudo Life': 'B357/S238',
  Serviettes: 'B234/S',
  Stains: 'B3678/S235678',
  Vote: 'B5678/S45678',
  'Walled Cities': 'B45678/S2345',
  'Just Friends': 'B2-a/S12',
  tlife: 'B3/S2-i34q',
  "Brian's Brain": '/2/3',
  'Star Wars': '345/2/4',
  Banners: '2367/3457/5',
  Bloomerang: '234/34678/24',
  Caterpillars: '124567/378/4',
  Cooties: '23/2/8',
  Fireworks: '2/13/21',
  Frogs: '12/34/3',
  Lava: '12345/45678/8',
  Lines: '012345/458/3',
  Sticks: '3456/2/6',
  Transers: '345/26/5',
  Xtasy: '1456/2356/16',
} as const);

const OTHER_NAMES = {
  Conway: 'B3/S23',
  "Conway's Life": 'B3/S23',
  "Conway's Game of Life": 'B3/S23',
  'Game of Life': 'B3/S23',
  AntiLife: 'B0123478/S01234678',
  DayNight: 'B3678/S34678',
  Flakes: 'B3/S012345678',
  Move: 'B368/S245',
  'Persian Rug': 'B234/S',
  'Plow World': 'B378/S012345678',
};

/** The rule with this name, whatever its case, spaces and punctuation. */
export function ruleNamed(name: string): string | undefined {
  const key = simplifyName(name);
  return Object.entries({ ...RULES, ...OTHER_NAMES }).find(
    ([known]) => simplifyName(known) === key,
  )?.[1];
}

export const simplifyName = (name: string): string =>
  name
    .toLowerCase()
    .replace('&', 'and')
    .replace('×', 'x')
    .replace(/[-\s_'’]/g, '');
