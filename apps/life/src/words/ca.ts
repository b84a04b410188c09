import type { en } from './en';
import { countsOf, describeUniverse, formatCount } from './phrases';

const EDGES = { dead: 'Vores mortes', wrapping: 'Vores unides', endless: 'Sense fi' };

export const ca: typeof en = {
  title: 'El joc de la vida',
  steps: 'Vistes',
  views: {
    universe: 'Univers',
    seed: 'Llavor',
    play: 'Partida',
    saved: 'Desades',
  },
  universe: (universe) => describeUniverse(universe, EDGES),
  classics: {
    glider: 'Planador',
    spaceship: 'Nau',
    pulsar: 'Púlsar',
    pentadecathlon: 'Pentadecatló',
    rPentomino: 'R-pentòmino',
    acorn: 'Gla',
    diehard: 'Diehard',
    gosperGun: 'Canó',
  },
  badLink: 'Aquest enllaç no descriu cap partida.',
  noSuchSeed: 'Aquesta partida no està desada en aquest navegador.',

  makeUniverse: 'Crea un univers',
  width: 'Amplada',
  height: 'Alçada',
  edges: 'Vores',
  edgeNames: {
    dead: 'Mortes',
    wrapping: 'Unides',
    endless: 'Sense fi',
  },
  edgeMeanings: {
    dead: 'No viu res més enllà de les vores.',
    wrapping: 'El que surt per una vora entra per l’oposada.',
    endless: 'Sense vores: la mida només marca on comences.',
  },
  rule: 'Regla',
  notation: 'Notació B/S',
  ruleNames: {
    conway: 'Conway',
    highLife: 'HighLife',
    dayAndNight: 'Dia i nit',
    morley: 'Morley',
    maze: 'Laberint',
    coral: 'Corall',
    seeds: 'Llavors',
    replicator: 'Replicador',
    other: 'Una altra…',
  },
  ruleMeaning: (rule) => {
    const { birth, survival } = countsOf(rule);
    const born = birth ? `neix amb ${birth} veïnes` : 'no neix mai';
    return `Una cèl·lula ${born} ${survival ? `i sobreviu amb ${survival}` : 'i no sobreviu mai'}.`;
  },
  badRule: 'Aquesta regla no es pot fer servir.',
  keepCells: 'Conserva les cèl·lules marcades',
  doesNotFit: 'Les cèl·lules marcades no hi caben. Fes l’univers més gran o no les conservis.',
  markCells: 'Marca cèl·lules',
  soup: 'Sopa a l’atzar',
  watchClassic: 'O mira un clàssic',
  playPreview: 'Anima la mostra',
  pausePreview: 'Atura la mostra',

  editBoard: 'La llavor. Mou-te amb les fletxes i marca o esborra una cèl·lula amb Espai.',
  drawHint: 'Prem o arrossega per marcar les cèl·lules vives',
  alive: 'viva',
  notAlive: 'morta',
  tool: 'Eina',
  tools: {
    draw: 'Dibuixa',
    stamp: 'Segell',
    move: 'Mou',
  },
  turnStamp: 'Gira el segell',
  clear: 'Esborra-ho tot',
  startFromClassic: 'Parteix d’un clàssic',
  chooseStamp: 'Tria el segell',
  fill: 'Omple a l’atzar',
  density: 'Proporció de cèl·lules vives',
  paste: 'Enganxa un patró',
  patternText: 'El text del patró',
  formats:
    'RLE, text pla, Life 1.05, Life 1.06 o macrocell. També pots deixar anar un fitxer a la pàgina.',
  use: 'Fes-lo servir',
  notPattern: 'Aquest text no s’ha pogut llegir com un patró.',
  universeChanged: (universe) =>
    `Per a aquest patró, l’univers passa a ser: ${describeUniverse(universe, EDGES)}`,
  tryIt: 'Prova',

  name: 'Nom',
  badName: (most) => `Posa-hi un nom d’1 a ${most} caràcters.`,
  save: 'Desa',
  saveSeed: 'Desa la llavor',
  saveAndPlay: 'Desa i juga',
  replace: 'Substitueix',
  replaceTitle: (name) => `Vols substituir «${name}»?`,
  replaceWarning: 'Ja hi ha una partida desada amb aquest nom. Se’n perdria la llavor.',
  saved: (name) => `S’ha desat «${name}».`,
  notSaved: (name) => `No s’ha pogut desar «${name}».`,
  keeping: {
    both: 'És en una galeta i a l’emmagatzematge del navegador.',
    shelf:
      'Només és a l’emmagatzematge del navegador: les galetes són plenes o no estan disponibles.',
    tooLarge: 'No cap en una galeta, i per això és sencera a l’emmagatzematge del navegador.',
    cookie: 'Només és en una galeta: l’emmagatzematge del navegador és ple o està blocat.',
    nowhere:
      'No l’admeten ni les galetes ni l’emmagatzematge del navegador. Exporta-la o es perdrà en tancar o recarregar la pàgina.',
  },
  keptIn: {
    both: 'Galeta i emmagatzematge',
    shelf: 'Només emmagatzematge',
    tooLarge: 'Només emmagatzematge: no cap en una galeta',
    cookie: 'Només galeta',
    nowhere: 'Sense desar: exporta-la',
  },

  playBoard: 'L’univers. Recorre’l amb les fletxes.',
  run: 'Engega',
  step: 'Pas',
  restart: 'Torna a la llavor',
  zoomIn: 'Apropa',
  zoomOut: 'Allunya',
  fit: 'Enquadra',
  generation: 'Generació',
  live: 'Cèl·lules vives',
  dead: 'Cèl·lules mortes',
  topSpeed: 'Màxima',
  population: 'Població',
  peak: (count) => `Màxim ${count}`,
  chart: (peak) => `La població al llarg de les generacions. El màxim és ${peak}.`,
  pausedAt: (generation, live) => `Generació ${generation}. Cèl·lules vives: ${live}.`,
  runs: (runs) => `Jugada ${formatCount(runs)} ${runs === 1 ? 'cop' : 'cops'}`,
  unsaved: 'Sense desar',
  untitled: 'Llavor sense nom',
  exportSeed: 'Exporta la llavor',
  cannotRun: 'Aquest univers no pot continuar.',
  noReplays: 'Només hi ha repeticions en un univers amb vores.',
  longReplay:
    'Aquesta repetició és tan llarga que un verificador necessitarà més pressupost de l’habitual.',

  savedCount: (count) =>
    `${formatCount(count)} ${count === 1 ? 'partida desada' : 'partides desades'}`,
  noneSaved:
    'Crea un univers, marca unes quantes cèl·lules i posa-hi nom. La partida t’esperarà aquí.',
  search: 'Cerca pel nom',
  noneFound: 'Cap partida no té això al nom.',
  edit: 'Edita',
  rename: 'Canvia el nom',
  export: 'Exporta',
  delete: 'Suprimeix',
  deleteTitle: (name) => `Vols suprimir «${name}»?`,
  deleteWarning: 'No es pot desfer.',

  help: [
    'Totes les cèl·lules canvien alhora, segons les vuit veïnes. Amb la regla de John Conway, una cèl·lula morta amb tres veïnes vives neix, i una de viva amb dues o tres sobreviu. Les altres moren.',
    'Crea un univers, marca les cèl·lules vives al principi, que en són la llavor, i observa. Una cèl·lula acabada de néixer brilla més, i una que ha mort deixa un rastre que s’esvaeix.',
    'Arrossega per moure’t, i pessiga o gira la roda per apropar-te. Mentre dibuixes, mou-te amb dos dits o amb el botó dret. En recarregar la pàgina, la partida torna a la llavor.',
  ],
  flipCell: 'Marca o esborra una cèl·lula; mantén-lo per dibuixar amb les fletxes',
  playOrPause: 'Engega o atura',
  zoom: 'Apropa i allunya',
};
