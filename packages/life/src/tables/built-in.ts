// The rule tables that need no file. Their states are numbered as in everyone's patterns.
import { simplifyName } from '../rules/names';
import { readRuleFile, type TableRule } from './rule-file';

/** Declares variables that are not bound to each other. */
const variables = (names: string, states: string) =>
  Array.from(names, (name) => `var ${name}={${states}}`).join('\n');

/** A head (1) becomes a tail (2), a tail wire (3), and wire a head beside one or two heads. */
const wireWorld = () => `@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
${variables('abcdefgh', '0,1,2,3')}
${variables('uvwxyz', '0,2,3')}
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
3,1,a,u,v,w,x,y,z,1
@COLORS
0 24 28 36
1 110 200 255
2 255 255 255
3 200 120 40`;

/**
 * States 0 and 1 are the two colours of the ground. From 2 and from 6 come the ant on each of them,
 * facing north, east, south and west. It turns right on 0 and left on 1, flips the colour and steps
 * forward.
 */
function langtonsAnt(): string {
  const ant = (ground: number, facing: number) => 2 + 4 * ground + (facing & 3);
  const transitions = [0, 1, 2, 3].flatMap((facing) => {
    // One that arrives facing north comes from the south. No two may arrive at once.
    const neighbors = [0, 1, 2, 3].map((side) => `${side === (facing ^ 2) ? 'in' : 'out'}${side}`);
    const arrive = (from: string, ground: number) =>
      [from, ...neighbors, ant(ground, facing)].join();
    return [arrive('becomes0', 0), arrive('becomes1', 1)];
  });
  const sides = [0, 1, 2, 3].flatMap((side) => {
    const coming = [ant(0, side + 1), ant(1, side + 3)];
    const others = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((state) => !coming.includes(state));
    return [`var in${side}={${coming.join()}}`, `var out${side}={${others.join()}}`];
  });
  return `@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var becomes0={0,6,7,8,9}
var becomes1={1,2,3,4,5}
${variables('abcd', 'becomes0,becomes1')}
${[...sides, ...transitions].join('\n')}
becomes0,a,b,c,d,0
becomes1,a,b,c,d,1
@COLORS
255 70 70 255 170 60
0 24 28 36
1 225 230 235`;
}

const SOURCES = /* @__PURE__ */ new Map([
  ['wireworld', wireWorld],
  ['langtonsant', langtonsAnt],
]);

const made = /* @__PURE__ */ new Map<string, TableRule>();

/** The built-in table with this name, whatever its case and punctuation. */
export function builtInTable(name: string): TableRule | undefined {
  const key = simplifyName(name);
  const source = SOURCES.get(key);
  if (source && !made.has(key)) made.set(key, { ...readRuleFile(source()), file: undefined });
  return made.get(key);
}
