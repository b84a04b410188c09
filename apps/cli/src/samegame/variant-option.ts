import { VARIANTS, type Variant } from '@recreo/samegame';
import { Option } from 'commander';
import { jsonObject, oneOf } from '../common/arguments';

/** `--variant`, which takes the name of a ready one, or JSON for the engine to check. */
export function variantOption(): Option {
  const names = Object.keys(VARIANTS) as (keyof typeof VARIANTS)[];
  const about = `another scoring: ${names.join(', ')}, or JSON such as '{"bonus":0}'`;
  return new Option('--variant <variant>', about).argParser((text): Variant =>
    text.includes('{') ? jsonObject(text) : VARIANTS[oneOf(names)(text)],
  );
}
