/**
 * The bot's half of the Tetris Bot Protocol, so that a `Player` plays in other people's clients.
 * It uses nothing of Node's, and so runs in a Web Worker too.
 *
 * @module @recreo/simulate/tbp
 */
export { createTbpBot, type TbpBot, type TbpBotOptions, type TbpMessage } from './bot';
