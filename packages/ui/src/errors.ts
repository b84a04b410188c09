// Why an engine refused something, in the page's language. Engines speak only English, so the other
// languages go by the error's code and line, and by the few sentences that core's checks share.
import type { ErrorCode, GameError } from '@recreo/core';
import { language } from './language';

interface Causes extends Record<ErrorCode | 'other', string> {
  readonly line: (line: number) => string;
  readonly range: (name: string, min: string, max: string) => string;
  readonly choice: (name: string, choices: string) => string;
  readonly value: (name: string) => string;
  readonly unknown: (name: string) => string;
  readonly otherGame: (game: string) => string;
}

const CAUSES: Readonly<Record<'es' | 'ca', Causes>> = {
  es: {
    line: (line) => `Línea ${line}: `,
    range: (name, min, max) => `«${name}» debe ser un número entre ${min} y ${max}.`,
    choice: (name, choices) => `«${name}» debe tener uno de estos valores: ${choices}.`,
    value: (name) => `«${name}» tiene un valor que no sirve.`,
    unknown: (name) => `No existe la opción «${name}».`,
    otherGame: (game) => `Es una repetición de otro juego: «${game}».`,
    'invalid-options': 'Alguna opción falta o tiene un valor que no sirve.',
    'invalid-action': 'Contiene una jugada que no existe.',
    'invalid-argument': 'Los datos no tienen la forma esperada.',
    'out-of-bounds': 'Señala una casilla que está fuera del tablero.',
    'too-large': 'Supera el tamaño máximo.',
    'invalid-file': 'El contenido está dañado o no es de un formato de este juego.',
    'invalid-save': 'La partida guardada está dañada.',
    'invalid-replay': 'No es una repetición, o sus jugadas no dan el resultado que declara.',
    unsupported: 'Usa una versión, un formato o una regla que esta página no admite.',
    impossible: 'Lo que describe no tiene solución.',
    'over-budget': 'Necesita más tiempo o más memoria de lo permitido.',
    other: 'El navegador no ha podido con ello.',
  },
  ca: {
    line: (line) => `Línia ${line}: `,
    range: (name, min, max) => `«${name}» ha de ser un nombre entre ${min} i ${max}.`,
    choice: (name, choices) => `«${name}» ha de tenir un d’aquests valors: ${choices}.`,
    value: (name) => `«${name}» té un valor que no serveix.`,
    unknown: (name) => `No existeix l’opció «${name}».`,
    otherGame: (game) => `És una repetició d’un altre joc: «${game}».`,
    'invalid-options': 'Alguna opció hi falta o té un valor que no serveix.',
    'invalid-action': 'Conté una jugada que no existeix.',
    'invalid-argument': 'Les dades no tenen la forma esperada.',
    'out-of-bounds': 'Assenyala una casella que és fora del tauler.',
    'too-large': 'Supera la mida màxima.',
    'invalid-file': 'El contingut està malmès o no és d’un format d’aquest joc.',
    'invalid-save': 'La partida desada està malmesa.',
    'invalid-replay': 'No és una repetició, o les seves jugades no donen el resultat que declara.',
    unsupported: 'Fa servir una versió, un format o una regla que aquesta pàgina no admet.',
    impossible: 'El que descriu no té solució.',
    'over-budget': 'Necessita més temps o més memòria del que es permet.',
    other: 'El navegador no se n’ha sortit.',
  },
};

const RANGE = /^([\w.[\]]+) must be a (?:whole )?number from (\S+) to (\S+), not /;
const CHOICE = /^([\w.[\]]+) must be one of (.+?), not /;
const UNKNOWN = /^(?:The option|\S+ has no field) "(.*?)"/;
const NAMED = /^([a-z][\w.[\]]*)/;
const OTHER_GAME = /^This is a replay of "(.*?)"/;

/** The cause of an error, in a sentence for the player. */
export function explain(error: Error): string {
  const current = language();
  if (current === 'en') return error.message;
  const causes = CAUSES[current];
  const { code, line } = error as Partial<GameError>;
  const message = error.message.replace(/^Line \d+: /, '');
  const by = (pattern: RegExp, say: (...parts: string[]) => string) => {
    const parts = pattern.exec(message)?.slice(1);
    return parts && say(...parts);
  };
  const cause =
    by(RANGE, causes.range) ??
    by(CHOICE, causes.choice) ??
    by(UNKNOWN, causes.unknown) ??
    by(OTHER_GAME, causes.otherGame) ??
    (code === 'invalid-options' ? by(NAMED, causes.value) : undefined) ??
    causes[typeof code === 'string' ? code : 'other'];
  return (line === undefined ? '' : causes.line(line)) + cause;
}
