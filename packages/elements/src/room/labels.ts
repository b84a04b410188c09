import type { ConnectionError } from '@recreo/net';

/** What an element says about its room. */
export interface RoomLabels {
  readonly connecting: string;
  readonly reconnecting: string;
  /** The name of someone who has given none, from 1. */
  readonly player: (number: number) => string;
  readonly waitingFor: (name: string) => string;
  readonly away: (name: string) => string;
  readonly wantsRematch: (name: string) => string;
  readonly resigned: (name: string) => string;
  readonly forfeited: (name: string) => string;
  readonly youResigned: string;
  readonly youWereAway: string;
  readonly stopped: string;
  /** Why the connection has ended for good. */
  readonly closed: Readonly<Record<ConnectionError['code'], string>>;
}

export const LABELS: Readonly<Record<string, RoomLabels>> = {
  en: {
    connecting: 'Connecting…',
    reconnecting: 'Reconnecting…',
    player: (number) => `Player ${number}`,
    waitingFor: (name) => `Waiting for ${name}…`,
    away: (name) => `${name} is away`,
    wantsRematch: (name) => `${name} wants to play again`,
    resigned: (name) => `${name} resigned`,
    forfeited: (name) => `${name} forfeited`,
    youResigned: 'You resigned',
    youWereAway: 'You were away for too long',
    stopped: 'The server stopped the game',
    closed: {
      unreachable: 'The server cannot be reached',
      unknown: 'This room has expired, or the link is wrong',
      replaced: 'This seat is now open somewhere else',
      invalid: 'This page cannot play that room’s game',
      failed: 'The room has failed',
    },
  },
  es: {
    connecting: 'Conectando…',
    reconnecting: 'Reconectando…',
    player: (number) => `Jugador ${number}`,
    waitingFor: (name) => `Esperando a ${name}…`,
    away: (name) => `${name} se ha ausentado`,
    wantsRematch: (name) => `${name} quiere la revancha`,
    resigned: (name) => `${name} se ha rendido`,
    forfeited: (name) => `${name} pierde por abandono`,
    youResigned: 'Te has rendido',
    youWereAway: 'Te has ausentado demasiado tiempo',
    stopped: 'El servidor ha detenido la partida',
    closed: {
      unreachable: 'No se puede conectar con el servidor',
      unknown: 'La sala ha caducado o el enlace es incorrecto',
      replaced: 'Este puesto se ha abierto en otro sitio',
      invalid: 'Esta página no puede jugar al juego de esa sala',
      failed: 'La sala ha fallado',
    },
  },
  ca: {
    connecting: 'Connectant…',
    reconnecting: 'Reconnectant…',
    player: (number) => `Jugador ${number}`,
    waitingFor: (name) => `Esperant ${name}…`,
    away: (name) => `${name} s’ha absentat`,
    wantsRematch: (name) => `${name} vol la revenja`,
    resigned: (name) => `${name} s’ha rendit`,
    forfeited: (name) => `${name} perd per abandonament`,
    youResigned: 'T’has rendit',
    youWereAway: 'T’has absentat massa temps',
    stopped: 'El servidor ha aturat la partida',
    closed: {
      unreachable: 'No es pot connectar amb el servidor',
      unknown: 'La sala ha caducat o l’enllaç és incorrecte',
      replaced: 'Aquesta plaça s’ha obert en un altre lloc',
      invalid: 'Aquesta pàgina no pot jugar al joc d’aquella sala',
      failed: 'La sala ha fallat',
    },
  },
};
