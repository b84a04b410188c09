import { translate } from '@recreo/ui';

export const GAMES = ['samegame', 'tetris', 'minesweeper', 'arkanoid', 'life'] as const;

export type Game = (typeof GAMES)[number];

export const t = translate({
  en: {
    headline: 'Time for a break.',
    lead: 'Five classic games with exact rules, sharp solvers and replays. No account, no adverts, and no network needed.',
    games: {
      samegame: {
        name: 'SameGame',
        blurb: 'Gather a colour, then take it all at once.',
        credit: 'Kuniaki Moribe, 1985, as Chain Shot!',
      },
      tetris: {
        name: 'Tetris',
        blurb: 'Classic rules, or T-spins and combos.',
        credit: 'Alexey Pajitnov, 1984',
      },
      minesweeper: {
        name: 'Minesweeper',
        blurb: 'Pure logic, and boards with no guessing.',
        credit:
          'Robert Donner and Curt Johnson, 1990, after earlier games such as Ian Andrew’s Mined-Out',
      },
      arkanoid: {
        name: 'Arkanoid',
        blurb: 'Break every brick, or build your own wall.',
        credit: 'Akira Fujita and Hiroshi Tsujino at Taito, 1986, after Atari’s Breakout',
      },
      life: {
        name: 'The Game of Life',
        blurb: 'Sow a few cells and watch a world grow.',
        credit: 'John Horton Conway, 1970',
      },
    },
    build: 'Build your own',
    buildBlurb: 'Each game is an engine to import.',
    animate: 'Moving previews',
    about: 'About',
    whatTitle: 'What this is',
    what: [
      'Recreo is Spanish for playtime. It is five classic games, each written as a TypeScript engine with no screen of its own, and these pages, which are thin layers over them.',
      'Every page is one file that works offline. Your games and scores stay in your browser.',
    ],
    useTitle: 'Using the games',
    install: 'In a clone of the project, this installs the packages into a folder beside it:',
    commands: 'The commands to install',
    oneTag: 'There, any of the five games is one tag, with its keys, touch and drawing:',
    examplePage: 'An example page',
    use: 'Or take the engine alone. A game is a value, and a move is a function that gives the next one. The same seed and moves give the same game in every browser and on a server, so a replay can prove a score.',
    example: 'An example program',
    more: 'All five packages have the same shape. Their solvers and bots are under /solver, and undo and replays come from @recreo/core.',
    creditsTitle: 'Who invented the games',
    owners:
      'The games’ names belong to their owners. Recreo is not affiliated with them or endorsed by them.',
    authorsTitle: 'Authors',
    authors:
      'Written by the Recreo contributors, under the MIT licence. The type is Bricolage Grotesque, by Mathieu Triay, and the sounds are made with ZzFX, by Frank Force.',
  },
  es: {
    headline: 'Es la hora del recreo.',
    lead: 'Cinco juegos clásicos con reglas exactas, buenos resolutores y repeticiones. Sin cuenta, sin anuncios y sin necesidad de red.',
    games: {
      samegame: {
        name: 'Iguales',
        blurb: 'Reúne un color y llévatelo de una vez.',
        credit: 'Kuniaki Moribe, 1985, como Chain Shot!',
      },
      tetris: {
        name: 'Tetris',
        blurb: 'Reglas clásicas, o T-spins, reserva y combos.',
        credit: 'Alekséi Pázhitnov, 1984',
      },
      minesweeper: {
        name: 'Buscaminas',
        blurb: 'Pura lógica, con tableros sin azar.',
        credit:
          'Robert Donner y Curt Johnson, 1990, a partir de juegos como Mined-Out, de Ian Andrew',
      },
      arkanoid: {
        name: 'Arkanoid',
        blurb: 'Rompe cada ladrillo y dibuja tu propio muro.',
        credit: 'Akira Fujita y Hiroshi Tsujino en Taito, 1986, a partir del Breakout de Atari',
      },
      life: {
        name: 'El juego de la vida',
        blurb: 'Siembra unas células y mira crecer un mundo.',
        credit: 'John Horton Conway, 1970',
      },
    },
    build: 'Haz el tuyo',
    buildBlurb: 'Cada juego es un motor que puedes importar.',
    animate: 'Vistas animadas',
    about: 'Acerca de',
    whatTitle: 'Qué es esto',
    what: [
      'Recreo son cinco juegos clásicos, cada uno escrito como un motor en TypeScript sin pantalla propia, y estas páginas, que son una capa fina sobre ellos.',
      'Cada página es un solo archivo que funciona sin conexión. Tus partidas y puntuaciones se quedan en tu navegador.',
    ],
    useTitle: 'Cómo usar los juegos',
    install: 'En un clon del proyecto, esto instala los paquetes en una carpeta a su lado:',
    commands: 'Las órdenes de instalación',
    oneTag:
      'Allí, cualquiera de los cinco juegos es una etiqueta, con su teclado, su control táctil y su dibujo:',
    examplePage: 'Una página de ejemplo',
    use: 'O usa solo el motor. Una partida es un valor, y una jugada es una función que da el siguiente. La misma semilla y las mismas jugadas dan la misma partida en cualquier navegador y en un servidor, así que una repetición puede demostrar una puntuación.',
    example: 'Un programa de ejemplo',
    more: 'Los cinco paquetes tienen la misma forma. Sus resolutores y bots están en /solver, y deshacer y las repeticiones vienen de @recreo/core.',
    creditsTitle: 'Quién inventó los juegos',
    owners:
      'Los nombres de los juegos pertenecen a sus dueños. Recreo no está afiliado a ellos ni cuenta con su respaldo.',
    authorsTitle: 'Autores',
    authors:
      'Escrito por los colaboradores de Recreo (the Recreo contributors), con licencia MIT. La tipografía es Bricolage Grotesque, de Mathieu Triay, y los sonidos se hacen con ZzFX, de Frank Force.',
  },
  ca: {
    headline: 'És l’hora del pati.',
    lead: 'Cinc jocs clàssics amb regles exactes, bons resolutors i repeticions. Sense compte, sense anuncis i sense necessitat de xarxa.',
    games: {
      samegame: {
        name: 'Iguals',
        blurb: 'Aplega un color i endú-te’l d’un sol cop.',
        credit: 'Kuniaki Moribe, 1985, com a Chain Shot!',
      },
      tetris: {
        name: 'Tetris',
        blurb: 'Regles clàssiques, o T-spins, reserva i combos.',
        credit: 'Aleksei Pàjitnov, 1984',
      },
      minesweeper: {
        name: 'Pescamines',
        blurb: 'Pura lògica, amb taulers sense atzar.',
        credit: 'Robert Donner i Curt Johnson, 1990, a partir de jocs com Mined-Out, d’Ian Andrew',
      },
      arkanoid: {
        name: 'Arkanoid',
        blurb: 'Trenca cada maó i dibuixa el teu propi mur.',
        credit: 'Akira Fujita i Hiroshi Tsujino a Taito, 1986, a partir del Breakout d’Atari',
      },
      life: {
        name: 'El joc de la vida',
        blurb: 'Sembra unes cèl·lules i mira créixer un món.',
        credit: 'John Horton Conway, 1970',
      },
    },
    build: 'Fes el teu',
    buildBlurb: 'Cada joc és un motor que pots importar.',
    animate: 'Vistes animades',
    about: 'Quant a',
    whatTitle: 'Què és això',
    what: [
      'Recreo vol dir esbarjo. Són cinc jocs clàssics, cadascun escrit com un motor en TypeScript sense pantalla pròpia, i aquestes pàgines, que en són una capa prima.',
      'Cada pàgina és un sol fitxer que funciona sense connexió. Les teves partides i puntuacions es queden al teu navegador.',
    ],
    useTitle: 'Com es fan servir els jocs',
    install: 'En un clon del projecte, això instal·la els paquets en una carpeta al costat:',
    commands: 'Les ordres d’instal·lació',
    oneTag:
      'Allà, qualsevol dels cinc jocs és una etiqueta, amb el teclat, el control tàctil i el dibuix:',
    examplePage: 'Una pàgina d’exemple',
    use: 'O fes servir només el motor. Una partida és un valor, i una jugada és una funció que dona el següent. La mateixa llavor i les mateixes jugades donen la mateixa partida a qualsevol navegador i en un servidor, així que una repetició pot demostrar una puntuació.',
    example: 'Un programa d’exemple',
    more: 'Els cinc paquets tenen la mateixa forma. Els resolutors i els bots són a /solver, i desfer i les repeticions venen de @recreo/core.',
    creditsTitle: 'Qui va inventar els jocs',
    owners:
      'Els noms dels jocs pertanyen als seus propietaris. Recreo no hi està afiliat ni en té el suport.',
    authorsTitle: 'Autors',
    authors:
      'Escrit pels col·laboradors de Recreo (the Recreo contributors), amb llicència MIT. La tipografia és Bricolage Grotesque, de Mathieu Triay, i els sons es fan amb ZzFX, de Frank Force.',
  },
});
