/**
 * What a pattern leaves once it has settled, counted by apgcode, and Catagolue's soups to search.
 *
 * @module @recreo/life/census
 */
export { OBJECT_NAMES } from '../identify/naming';
export { census, type Census, type CensusBudget, type CensusOptions } from './census';
export { addFinds, searchSoups, type Find, type Finds, type SearchOptions } from './search';
export { soup } from './soup';
