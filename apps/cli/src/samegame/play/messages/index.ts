import type { Language } from '../language';
import { ca } from './ca';
import { en, type Messages } from './en';
import { es } from './es';

export type { Messages };

export const MESSAGES: Readonly<Record<Language, Messages>> = { en, es, ca };
