import { signal, type Signal } from '@preact/signals-core';

/** Each colour by day and, where it differs, by night. A page sets one as `--recreo-NAME`. */
const COLORS = {
  page: ['#f6f1e7', '#16162a'],
  surface: ['#fffdf8', '#22223c'],
  well: ['#e9e0cf', '#0e0e1e'],
  line: ['#ddd2bd', '#383859'],
  ink: ['#211d3f', '#f4efe4'],
  'ink-soft': ['#5c5673', '#b0accb'],
  'on-glaze': ['#181038'],
  danger: ['#b3261e', '#ff9a8b'],
  shade: ['#3c280a21', '#0006'],
  red: ['#f0624d'],
  orange: ['#f7923a'],
  yellow: ['#f9c440'],
  green: ['#7cc451'],
  teal: ['#2bb8a3'],
  cyan: ['#4fcdea'],
  blue: ['#5b8af5'],
  purple: ['#a97be8'],
  pink: ['#f58ab8'],
  silver: ['#b4b6c8'],
  gold: ['#c99a2e'],
  screen: ['#12102b'],
  'on-screen': ['#fffaf0'],
  accent: ['#f9c440'],
  pennant: ['#d0301c'],
  floor: ['#fffdf8', '#191931'],
  ruling: ['#f1eadb', '#272745'],
  'ruling-strong': ['#e0d6c2', '#38385e'],
  settled: ['#1d8a78', '#2bb8a3'],
  newborn: ['#6cb840', '#b4e66e'],
  trail: ['#f0a020', '#7a6cf0'],
  'count-1': ['#2457d0', '#86abff'],
  'count-2': ['#1f7a3d', '#8fd968'],
  'count-3': ['#cf3520', '#ff8d7b'],
  'count-4': ['#6a35b8', '#c6a2ff'],
  'count-5': ['#9a4d00', '#ffb066'],
  'count-6': ['#00756a', '#55dcc8'],
} as const;

/** One of the colours that games are drawn in. */
export type ColorName = keyof typeof COLORS;

/** Colours to draw with in place of the usual ones, as CSS writes them. */
export type Colors = Readonly<Partial<Record<ColorName, string>>>;

export const lightColor = (name: ColorName): string => COLORS[name][0];

/** Every colour as a frame has it, for a game's `draw`. */
export const colorsOf = ({ color }: Pick<Palette, 'color'>): Colors =>
  Object.fromEntries(Object.keys(COLORS).map((name) => [name, color(name as ColorName)]));

/** How light any CSS colour is, from 0 to 1. A canvas writes it back in one of a few notations. */
export function luminance(context: CanvasRenderingContext2D, color: string): number {
  if (!luminances.has(color)) {
    context.fillStyle = color;
    const text = context.fillStyle;
    const numbers = text.startsWith('#')
      ? text.match(/\w\w/g)?.map((digits) => parseInt(digits, 16))
      : text.match(/(?<=[ (])-?[\d.]+/g)?.map(Number);
    const [first = 0, second = 0, third = 0] = numbers ?? [];
    const linear = (channel: number) =>
      Math.max(0, channel / (text.startsWith('c') ? 1 : 255)) ** 2.2;
    const ofLightness = text.startsWith('ok') ? first ** 3 : ((first + 16) / 116) ** 3;
    const ofChannels = 0.2126 * linear(first) + 0.7152 * linear(second) + 0.0722 * linear(third);
    luminances.set(color, /^(ok)?l/.test(text) ? ofLightness : ofChannels);
  }
  return luminances.get(color)!;
}

const luminances = new Map<string, number>();

/** Below this luminance, white stands out more than black does. */
export const DARK = 0.18;

/** `color` if it has a contrast of 3 with `ground`, as WCAG asks of a mark, and else black or white. */
export function legible(context: CanvasRenderingContext2D, color: string, ground: string): string {
  const ratio = (luminance(context, color) + 0.05) / (luminance(context, ground) + 0.05);
  if (ratio >= 3 || ratio <= 1 / 3) return color;
  return luminance(context, ground) < DARK ? '#fff' : '#000';
}

/** The custom properties that stylesheets read, each of which gives way to the page's own. */
export function colorProperties(accent: ColorName): [name: string, value: string][] {
  return Object.entries({ ...COLORS, accent: [`var(--${accent})`] }).map(([name, [day, night]]) => [
    `--${name}`,
    `var(--recreo-${name},${night ? `light-dark(${day},${night})` : day})`,
  ]);
}

/** The stylesheet's colours as a canvas takes them, which a reader follows as it does a signal. */
export interface Palette {
  color(this: void, name: ColorName): string;
  /** Reads them again. A change is not noticed while nothing is displayed. */
  update(this: void): void;
}

const palettes = new WeakMap<Node, Palette>();

/** The palette of the element or the page that holds `node`. */
export function paletteOf(node: Node): Palette {
  const root = node.getRootNode() as ShadowRoot | Document;
  const parent = 'body' in root ? root.body : root.firstElementChild!;
  if (!palettes.has(parent)) palettes.set(parent, createPalette(parent));
  return palettes.get(parent)!;
}

/**
 * Only an element resolves `light-dark()`, so each colour in use has an unseen one. It has a
 * transition too, whose end is the one event that tells of a change, whatever caused it.
 */
function createPalette(parent: Element): Palette {
  const probes = new Map<ColorName, { element: HTMLElement; value: Signal<string> }>();
  const measure = (element: HTMLElement) => getComputedStyle(element).color;

  function update(): void {
    for (const { element, value } of probes.values()) value.value = measure(element);
  }

  function color(name: ColorName): string {
    if (!probes.has(name)) {
      const element = document.createElement('i');
      element.style.cssText = `position:absolute;forced-color-adjust:none;color:var(--${name});transition:color 1ms!important`;
      element.ontransitionend = update;
      probes.set(name, { element, value: signal(measure(parent.appendChild(element))) });
    }
    return probes.get(name)!.value.value;
  }

  return { color, update };
}
