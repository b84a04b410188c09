import type { Translations } from '../shared/translations';
import { tetris } from '../tetris/translations';
import type { VersusLabels } from './config';

/** The text of a match. */
export const versus: Translations<VersusLabels> = {
  es: {
    ...tetris.es,
    opponent: 'Bot',
    player: (number) => `Jugador ${number}`,
    winner: (name) => `Gana ${name}`,
    strength: 'Fuerza',
    playerWins: 'Gana el jugador',
    sent: 'Enviadas',
    rowsSent: (rows) => (rows === 1 ? '1 fila enviada' : `${rows} filas enviadas`),
    outcomes: { won: '¡Has ganado!', lost: 'Gana el bot', ended: 'Empate' },
  },
  ca: {
    ...tetris.ca,
    opponent: 'Bot',
    player: (number) => `Jugador ${number}`,
    winner: (name) => `Guanya ${name}`,
    strength: 'Força',
    playerWins: 'Guanya el jugador',
    sent: 'Enviades',
    rowsSent: (rows) => (rows === 1 ? '1 fila enviada' : `${rows} files enviades`),
    outcomes: { won: 'Has guanyat!', lost: 'Guanya el bot', ended: 'Empat' },
  },
};
