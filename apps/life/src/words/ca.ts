import { life } from '@recreo/elements/translations';
import { MAX_UNFINISHED } from '@recreo/ui';
import type { en } from './en';
import { describeUniverse, formatCount } from './phrases';

const SHAPES = {
  klein: 'Ampolla de Klein',
  cross: 'Pla projectiu',
  sphere: 'Esfera',
  shifted: 'Tor desplaçat',
  tube: 'Tub',
  strip: 'Franja',
};

const EDGES = { dead: 'Vores mortes', wrapping: 'Vores unides', endless: 'Sense fi', ...SHAPES };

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
  labels: {
    ...life.ca,
    editBoard: 'La llavor. Mou-te amb les fletxes i marca o esborra una cèl·lula amb Espai.',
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
    other: 'Altres',
  },
  shape: 'Forma',
  shapeNames: SHAPES,
  edgeMeanings: {
    dead: 'No viu res més enllà de les vores.',
    wrapping: 'El que surt per una vora entra per l’oposada.',
    endless: 'Sense vores: la mida només marca on comences.',
    klein: 'Un parell de vores s’uneix tal qual, i l’altre, del revés.',
    cross: 'Els dos parells de vores s’uneixen del revés.',
    sphere:
      'La vora de dalt s’uneix a l’esquerra, i la de baix, a la dreta. És tan alta com ampla.',
    shifted: 'Les vores s’uneixen, i un parell queda desplaçat.',
    tube: 'Sense fi en una direcció, i amb les vores unides en l’altra.',
    strip: 'Sense fi en una direcció, entre dues vores mortes.',
  },
  rule: 'Regla',
  notation: 'Notació B/S',
  ruleNames: {
    "Bosco's rule": 'Regla de Bosco',
    "Wolfram's rule 30": 'Regla 30 de Wolfram',
    "Langton's ant": 'Formiga de Langton',
    Life: 'Conway',
    'Day & Night': 'Dia i nit',
    Seeds: 'Llavors',
    'Life without Death': 'Vida sense mort',
    Maze: 'Laberint',
    Replicator: 'Replicador',
    Coral: 'Corall',
    "Brian's Brain": 'Cervell de Brian',
    other: 'Una altra…',
  },
  ruleMeaning: {
    counts(birth, survival) {
      const born = birth ? `neix amb ${birth} veïnes` : 'no neix mai';
      return `Una cèl·lula ${born} ${survival ? `i sobreviu amb ${survival}` : 'i no sobreviu mai'}.`;
    },
    byArrangement:
      'El destí d’una cèl·lula depèn d’on són les veïnes vives, i no només de quantes n’hi ha.',
    neighborhoods: {
      H: 'Cada cèl·lula té sis veïnes, com en una xarxa d’hexàgons.',
      V: 'Només són veïnes les quatre cèl·lules que en toquen els costats.',
    },
    range: (range) =>
      `El destí d’una cèl·lula depèn de quantes cèl·lules vives hi ha en un veïnat d’abast ${range}.`,
    wolfram: 'Cada fila neix de les tres cèl·lules que té a sobre, i després es queda.',
    table: 'Cada cèl·lula segueix la taula del fitxer de la regla.',
    WireWorld:
      'El cap d’un electró (1) passa a ser cua (2), la cua passa a ser cable (3) i el cable passa a ser cap al costat d’un o dos caps.',
    'Langtons-Ant':
      'Una formiga (de 2 a 9) gira a la dreta sobre una cèl·lula morta i a l’esquerra sobre una de viva, la inverteix i avança.',
    dying: (count) =>
      `Una cèl·lula que mor s’apaga durant ${count} ${count === 1 ? 'generació' : 'generacions'}.`,
  },
  badRule: 'Aquesta regla no es pot fer servir.',
  missingRule: 'Falta un fitxer de regla',
  needsRule: (name) => `La regla ${name} no ve inclosa. Necessita el seu fitxer, ${name}.rule.`,
  openRuleFile: 'Obre el fitxer de la regla',
  otherRule: (name) => `Aquest fitxer defineix una altra regla, ${name}.`,
  notRuleFile: 'No s’ha pogut llegir com a fitxer de regla.',
  ruleOpened: (name) => `Ara l’univers segueix la regla ${name}.`,
  keepCells: 'Conserva les cèl·lules marcades',
  doesNotFit: 'Les cèl·lules marcades no hi caben. Fes l’univers més gran o no les conservis.',
  markCells: 'Marca cèl·lules',
  soup: 'Sopa a l’atzar',
  watchClassic: 'O mira un clàssic',
  playPreview: 'Anima la mostra',
  pausePreview: 'Atura la mostra',

  drawHint: 'Prem o arrossega per marcar les cèl·lules vives',
  tool: 'Eina',
  tools: {
    draw: 'Dibuixa',
    stamp: 'Segell',
    move: 'Mou',
  },
  clear: 'Esborra-ho tot',
  startFromClassic: 'Parteix d’un clàssic',
  chooseStamp: 'Tria el segell',
  fill: 'Omple a l’atzar',
  density: 'Proporció de cèl·lules vives',
  paste: 'Enganxa un patró',
  patternText: 'El text del patró',
  formats:
    'RLE, text pla, Life 1.05, Life 1.06, macrocell, MCell o un apgcode, o un fitxer de regla de Golly. També pots deixar anar un fitxer a la pàgina.',
  use: 'Fes-lo servir',
  notPattern: 'Aquest text no s’ha pogut llegir com un patró.',
  universeChanged: (universe) => `Per a aquest patró, l’univers passa a ser: ${universe}`,
  preview: 'Una mostra de la vida en aquest univers',
  readWithChanges: 'El patró no s’ha obert tal com estava escrit.',
  opening: (name) => `S’està obrint ${name}…`,
  outgrows: 'Aquest patró creix més que el seu univers, i les vores l’espatllaran.',
  makeEndless: 'Fes-lo infinit',
  unsavedDrawings: 'Dibuixos sense desar',
  droppedDrawing: (date) =>
    `La llista desa ${MAX_UNFINISHED} dibuixos: s’ha descartat el més antic, del ${date}.`,
  changedElsewhere:
    'Aquesta partida s’ha desat en una altra pestanya des que vas començar a editar-la. Aquells canvis es perdrien.',
  warnings: {
    marks: 'S’han tret les marques i l’historial, i només queden les cèl·lules vives.',
    walls: 'S’han tret els murs grisos, així que pot evolucionar d’una altra manera.',
    colours: 'S’han tret els colors de les cèl·lules, que queden simplement vives.',
    second: 'Després del primer patró n’hi ha un altre, que només es conserva com a comentari.',
    Spaces: 'Els espais s’han llegit com a cèl·lules mortes.',
    '#RULE': 'Com a Golly, s’ha pres #RULE, perquè #GOLLY va al darrere.',
  },
  kinds: {
    stillLife: () => 'una vida estàtica',
    oscillator: (period) => `un oscil·lador de període ${period}`,
    spaceship: (period) => `una nau de període ${period}`,
    gun: (period) => `un canó de període ${period}`,
    puffer: (period) => `una locomotora de període ${period}`,
  },
  objectNames: {
    block: 'bloc',
    tub: 'banyera',
    boat: 'barca',
    ship: 'vaixell',
    beehive: 'rusc',
    barge: 'barcassa',
    'aircraft carrier': 'portaavions',
    snake: 'serp',
    loaf: 'fogassa',
    'long boat': 'barca llarga',
    eater: 'devorador',
    pond: 'bassa',
    blinker: 'intermitent',
    toad: 'gripau',
    beacon: 'balisa',
    clock: 'rellotge',
    pulsar: 'púlsar',
    'figure eight': 'vuit',
    pentadecathlon: 'pentadecatló',
    glider: 'planador',
    'lightweight spaceship': 'nau lleugera',
    'middleweight spaceship': 'nau mitjana',
    'heavyweight spaceship': 'nau pesant',
    'block-laying switch engine': 'locomotora que deixa blocs',
    'glider-producing switch engine': 'locomotora que llança planadors',
  },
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
    storage:
      'Només és a l’emmagatzematge del navegador: les galetes són plenes o no estan disponibles.',
    tooLarge: 'No cap en una galeta, i per això és sencera a l’emmagatzematge del navegador.',
    cookie: 'Només és en una galeta: l’emmagatzematge del navegador és ple o està blocat.',
    nowhere:
      'No l’admeten ni les galetes ni l’emmagatzematge del navegador. Exporta-la o es perdrà en tancar o recarregar la pàgina.',
  },
  keptIn: {
    both: 'Galeta i emmagatzematge',
    storage: 'Només emmagatzematge',
    tooLarge: 'Només emmagatzematge: no cap en una galeta',
    cookie: 'Només galeta',
    nowhere: 'Sense desar: exporta-la',
  },

  population: 'Població',
  peak: (count) => `Màxim ${count}`,
  chart: (peak) => `La població al llarg de les generacions. El màxim és ${peak}.`,
  remains: {
    title: 'Què en queda?',
    running: (generation) => `S’espera que s’estabilitzi. Generació ${generation}…`,
    summary: (objects, kinds) =>
      objects === 1
        ? 'Deixa un objecte.'
        : `Deixa ${formatCount(objects)} objectes ${kinds === 1 ? 'd’un tipus' : `de ${formatCount(kinds)} tipus`}.`,
    commonest: (kinds) => `Aquests són els ${kinds} més comuns.`,
    nothing: 'No en queda res.',
    unsettled: 'No s’estabilitza en 100.000 generacions, o creix massa.',
    unsupported:
      'Només es poden comptar objectes amb una regla de dos estats i vuit veïnes, al pla, en un tor o entre vores mortes.',
    tooLarge: 'Aquest patró és massa gran per comptar-lo.',
    growing: 'un canó o una locomotora',
    unnamed: 'massa gran per anomenar-lo, o sostingut per una vora',
  },
  runs: (runs) => `Jugada ${formatCount(runs)} ${runs === 1 ? 'cop' : 'cops'}`,
  unsaved: 'Sense desar',
  untitled: 'Llavor sense nom',
  exportSeed: 'Exporta la llavor',
  cannotRun: 'Aquest univers no pot continuar.',
  noReplays: 'Només hi ha repeticions en un univers amb vores a tots els costats.',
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
