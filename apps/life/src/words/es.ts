import { life } from '@recreo/elements/translations';
import { MAX_UNFINISHED } from '@recreo/ui';
import type { en } from './en';
import { describeUniverse, formatCount } from './phrases';

const SHAPES = {
  klein: 'Botella de Klein',
  cross: 'Plano proyectivo',
  sphere: 'Esfera',
  shifted: 'Toro desplazado',
  tube: 'Tubo',
  strip: 'Franja',
};

const EDGES = { dead: 'Bordes muertos', wrapping: 'Bordes unidos', endless: 'Sin fin', ...SHAPES };

export const es: typeof en = {
  title: 'El juego de la vida',
  steps: 'Vistas',
  views: {
    universe: 'Universo',
    seed: 'Semilla',
    play: 'Partida',
    saved: 'Guardadas',
  },
  universe: (universe) => describeUniverse(universe, EDGES),
  classics: {
    glider: 'Planeador',
    spaceship: 'Nave',
    pulsar: 'Púlsar',
    pentadecathlon: 'Pentadecatlón',
    rPentomino: 'R-pentominó',
    acorn: 'Bellota',
    diehard: 'Diehard',
    gosperGun: 'Cañón',
  },
  labels: {
    ...life.es,
    editBoard: 'La semilla. Muévete con las flechas y marca o borra una célula con Espacio.',
  },
  badLink: 'Este enlace no describe una partida.',
  noSuchSeed: 'Esa partida no está guardada en este navegador.',

  makeUniverse: 'Crea un universo',
  width: 'Anchura',
  height: 'Altura',
  edges: 'Bordes',
  edgeNames: {
    dead: 'Muertos',
    wrapping: 'Unidos',
    endless: 'Sin fin',
    other: 'Otros',
  },
  shape: 'Forma',
  shapeNames: SHAPES,
  edgeMeanings: {
    dead: 'Nada vive más allá de los bordes.',
    wrapping: 'Lo que sale por un borde entra por el opuesto.',
    endless: 'Sin bordes: el tamaño solo marca dónde empiezas.',
    klein: 'Un par de bordes se une sin más, y el otro, del revés.',
    cross: 'Los dos pares de bordes se unen del revés.',
    sphere:
      'El borde superior se une al izquierdo, y el inferior, al derecho. Es tan alta como ancha.',
    shifted: 'Los bordes se unen, y un par queda desplazado.',
    tube: 'Sin fin en una dirección, y con los bordes unidos en la otra.',
    strip: 'Sin fin en una dirección, entre dos bordes muertos.',
  },
  rule: 'Regla',
  notation: 'Notación B/S',
  ruleNames: {
    "Bosco's rule": 'Regla de Bosco',
    "Wolfram's rule 30": 'Regla 30 de Wolfram',
    "Langton's ant": 'Hormiga de Langton',
    Life: 'Conway',
    'Day & Night': 'Día y noche',
    Seeds: 'Semillas',
    'Life without Death': 'Vida sin muerte',
    Maze: 'Laberinto',
    Replicator: 'Replicador',
    "Brian's Brain": 'Cerebro de Brian',
    other: 'Otra…',
  },
  ruleMeaning: {
    counts(birth, survival) {
      const born = birth ? `nace con ${birth} vecinas` : 'no nace nunca';
      return `Una célula ${born} ${survival ? `y sobrevive con ${survival}` : 'y nunca sobrevive'}.`;
    },
    byArrangement:
      'El destino de una célula depende de dónde están sus vecinas vivas, y no solo de cuántas son.',
    neighborhoods: {
      H: 'Cada célula tiene seis vecinas, como en una red de hexágonos.',
      V: 'Solo son vecinas las cuatro células que tocan sus lados.',
    },
    range: (range) =>
      `El destino de una célula depende de cuántas células vivas hay en una vecindad de alcance ${range}.`,
    wolfram: 'Cada fila nace de las tres células que tiene encima, y luego se queda.',
    table: 'Cada célula sigue la tabla del archivo de la regla.',
    WireWorld:
      'La cabeza de un electrón (1) pasa a ser cola (2), la cola pasa a ser cable (3) y el cable pasa a ser cabeza junto a una o dos cabezas.',
    'Langtons-Ant':
      'Una hormiga (de 2 a 9) gira a la derecha sobre una célula muerta y a la izquierda sobre una viva, la invierte y avanza.',
    dying: (count) =>
      `Una célula que muere se apaga durante ${count} ${count === 1 ? 'generación' : 'generaciones'}.`,
  },
  badRule: 'Esta regla no se puede usar.',
  missingRule: 'Falta un archivo de regla',
  needsRule: (name) => `La regla ${name} no viene incluida. Necesita su archivo, ${name}.rule.`,
  openRuleFile: 'Abrir el archivo de la regla',
  otherRule: (name) => `Ese archivo define otra regla, ${name}.`,
  notRuleFile: 'No se ha podido leer como archivo de regla.',
  ruleOpened: (name) => `El universo sigue ahora la regla ${name}.`,
  keepCells: 'Conservar las células marcadas',
  doesNotFit: 'Las células marcadas no caben. Agranda el universo o no las conserves.',
  markCells: 'Marcar células',
  soup: 'Sopa al azar',
  watchClassic: 'O mira un clásico',
  playPreview: 'Animar la muestra',
  pausePreview: 'Detener la muestra',

  drawHint: 'Pulsa o arrastra para marcar las células vivas',
  tool: 'Herramienta',
  tools: {
    draw: 'Dibujar',
    stamp: 'Sello',
    move: 'Mover',
  },
  clear: 'Borrar todo',
  startFromClassic: 'Parte de un clásico',
  chooseStamp: 'Elige el sello',
  fill: 'Llenar al azar',
  density: 'Proporción de células vivas',
  paste: 'Pegar un patrón',
  patternText: 'El texto del patrón',
  formats:
    'RLE, texto plano, Life 1.05, Life 1.06, macrocell, MCell o un apgcode, o un archivo de regla de Golly. También puedes soltar un archivo en la página.',
  use: 'Usarlo',
  notPattern: 'Ese texto no se ha podido leer como un patrón.',
  universeChanged: (universe) => `Para este patrón, el universo pasa a ser: ${universe}`,
  preview: 'Una muestra de la vida en este universo',
  readWithChanges: 'El patrón no se ha abierto tal como estaba escrito.',
  opening: (name) => `Abriendo ${name}…`,
  outgrows: 'Este patrón crece más que su universo, y los bordes lo estropearán.',
  makeEndless: 'Hacerlo infinito',
  unsavedDrawings: 'Dibujos sin guardar',
  droppedDrawing: (date) =>
    `La lista guarda ${MAX_UNFINISHED} dibujos: se ha descartado el más antiguo, del ${date}.`,
  changedElsewhere:
    'Esta partida se ha guardado en otra pestaña desde que empezaste a editarla. Esos cambios se perderían.',
  warnings: {
    marks: 'Se han quitado las marcas y el historial, y solo quedan las células vivas.',
    walls: 'Se han quitado sus muros grises, así que puede evolucionar de otro modo.',
    colours: 'Se han quitado los colores de las células, que quedan simplemente vivas.',
    second: 'Tras el primer patrón hay otro, que solo se conserva como comentario.',
    Spaces: 'Los espacios se han leído como células muertas.',
    '#RULE': 'Como en Golly, se ha tomado #RULE, porque #GOLLY va detrás.',
  },
  kinds: {
    stillLife: () => 'una vida estática',
    oscillator: (period) => `un oscilador de periodo ${period}`,
    spaceship: (period) => `una nave de periodo ${period}`,
    gun: (period) => `un cañón de periodo ${period}`,
    puffer: (period) => `una locomotora de periodo ${period}`,
  },
  objectNames: {
    block: 'bloque',
    tub: 'bañera',
    boat: 'bote',
    ship: 'barco',
    beehive: 'colmena',
    barge: 'barcaza',
    'aircraft carrier': 'portaaviones',
    snake: 'serpiente',
    loaf: 'hogaza',
    'long boat': 'bote largo',
    eater: 'devorador',
    pond: 'estanque',
    blinker: 'intermitente',
    toad: 'sapo',
    beacon: 'baliza',
    clock: 'reloj',
    pulsar: 'púlsar',
    'figure eight': 'ocho',
    pentadecathlon: 'pentadecatlón',
    glider: 'planeador',
    'lightweight spaceship': 'nave ligera',
    'middleweight spaceship': 'nave mediana',
    'heavyweight spaceship': 'nave pesada',
    'block-laying switch engine': 'locomotora que deja bloques',
    'glider-producing switch engine': 'locomotora que lanza planeadores',
  },
  tryIt: 'Probar',

  name: 'Nombre',
  badName: (most) => `Ponle un nombre de 1 a ${most} caracteres.`,
  save: 'Guardar',
  saveSeed: 'Guardar la semilla',
  saveAndPlay: 'Guardar y jugar',
  replace: 'Reemplazar',
  replaceTitle: (name) => `¿Reemplazar «${name}»?`,
  replaceWarning: 'Ya hay una partida guardada con este nombre. Su semilla se perdería.',
  saved: (name) => `Se ha guardado «${name}».`,
  notSaved: (name) => `No se ha podido guardar «${name}».`,
  keeping: {
    both: 'Está en una cookie y en el almacenamiento del navegador.',
    storage:
      'Solo está en el almacenamiento del navegador: las cookies están llenas o no están disponibles.',
    tooLarge: 'No cabe en una cookie, así que está entera en el almacenamiento del navegador.',
    cookie: 'Solo está en una cookie: el almacenamiento del navegador está lleno o bloqueado.',
    nowhere:
      'No la admiten ni las cookies ni el almacenamiento del navegador. Expórtala o se perderá al cerrar o recargar la página.',
  },
  keptIn: {
    both: 'Cookie y almacenamiento',
    storage: 'Solo almacenamiento',
    tooLarge: 'Solo almacenamiento: no cabe en una cookie',
    cookie: 'Solo cookie',
    nowhere: 'Sin guardar: expórtala',
  },

  population: 'Población',
  peak: (count) => `Máximo ${count}`,
  chart: (peak) => `La población a lo largo de las generaciones. Su máximo es ${peak}.`,
  remains: {
    title: '¿Qué queda?',
    running: (generation) => `Esperando a que se estabilice. Generación ${generation}…`,
    summary: (objects, kinds) =>
      objects === 1
        ? 'Deja un objeto.'
        : `Deja ${formatCount(objects)} objetos de ${kinds === 1 ? 'un tipo' : `${formatCount(kinds)} tipos`}.`,
    commonest: (kinds) => `Estos son los ${kinds} más comunes.`,
    nothing: 'No queda nada.',
    unsettled: 'No se estabiliza en 100.000 generaciones, o crece demasiado.',
    unsupported:
      'Solo se pueden contar objetos con una regla de dos estados y ocho vecinas, en el plano, en un toro o entre bordes muertos.',
    tooLarge: 'Este patrón es demasiado grande para contarlo.',
    growing: 'un cañón o una locomotora',
    unnamed: 'demasiado grande para nombrarlo, o sostenido por un borde',
  },
  runs: (runs) => `Jugada ${formatCount(runs)} ${runs === 1 ? 'vez' : 'veces'}`,
  unsaved: 'Sin guardar',
  untitled: 'Semilla sin nombre',
  exportSeed: 'Exportar la semilla',
  cannotRun: 'Este universo no puede continuar.',
  noReplays: 'Solo hay repeticiones en un universo con bordes por todos los lados.',
  longReplay:
    'Esta repetición es tan larga que un verificador necesitará más presupuesto del habitual.',

  savedCount: (count) =>
    `${formatCount(count)} ${count === 1 ? 'partida guardada' : 'partidas guardadas'}`,
  noneSaved: 'Crea un universo, marca unas células y ponles nombre. La partida te esperará aquí.',
  search: 'Buscar por nombre',
  noneFound: 'Ninguna partida tiene eso en su nombre.',
  edit: 'Editar',
  rename: 'Cambiar el nombre',
  export: 'Exportar',
  delete: 'Eliminar',
  deleteTitle: (name) => `¿Eliminar «${name}»?`,
  deleteWarning: 'No se puede deshacer.',

  help: [
    'Todas las células cambian a la vez, según sus ocho vecinas. Con la regla de John Conway, una célula muerta con tres vecinas vivas nace, y una viva con dos o tres sobrevive. Las demás mueren.',
    'Crea un universo, marca las células vivas al principio, que son su semilla, y observa. Una célula recién nacida brilla más, y una que ha muerto deja un rastro que se apaga.',
    'Arrastra para moverte, y pellizca o gira la rueda para acercarte. Mientras dibujas, muévete con dos dedos o con el botón derecho. Al recargar la página, la partida vuelve a su semilla.',
  ],
  flipCell: 'Marcar o borrar una célula; mantenlo para dibujar con las flechas',
  playOrPause: 'Iniciar o pausar',
  zoom: 'Acercar y alejar',
};
