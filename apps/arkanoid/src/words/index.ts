import { translate } from '@recreo/ui';
import { ca } from './ca';
import { en } from './en';
import { es } from './es';

export const t = translate({ en, es, ca });
