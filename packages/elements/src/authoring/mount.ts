import type { AnyEngine } from '@recreo/core';
import { runLoop } from '../loop';
import type { Config, Mounted } from './api';
import { autoplay, bindPausing, emitGameEvents } from './behavior';
import { createSurface } from './canvas';
import { colorProperties } from './colors';
import type { AnyDefinition, GameDefinition } from './definition';
import { fill, h } from './dom';
import { createHost, focusGame } from './host';
import { createModel, type Model } from './model';
import { onCleanup, scope, watch } from './scope';
import baseStyles from './styles/base.css?inline';
import hostStyles from './styles/host.css?inline';

const sheets = new WeakMap<AnyDefinition, CSSStyleSheet>();

/** A sheet made by script, unlike a `style` element, is allowed by any Content-Security-Policy. */
function sheetOf(definition: AnyDefinition): CSSStyleSheet {
  if (!sheets.has(definition)) {
    const colors = colorProperties(definition.accent).map((property) => property.join(':'));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host{${colors.join(';')}}${baseStyles}${hostStyles}${definition.styles}`);
    sheets.set(definition, sheet);
  }
  return sheets.get(definition)!;
}

/** Shows a game in a shadow tree, and returns what takes it out and leaves it paused. */
export function attach(model: Model, shadow: ShadowRoot): () => void {
  const { definition, controller, config } = model;
  return scope(() => {
    const speech = h('div', { class: 'visually-hidden', 'aria-live': 'polite', id: 'speech' });
    const host = createHost(model, shadow, speech);
    const bare = () => config().bare === true;
    const content = h('div', {
      class: () => (bare() ? 'bare' : 'content'),
      'data-phase': () => controller.phase,
      'data-readonly': () => config().readonly,
      // A click on any part of the game keeps its keys with it.
      tabindex: () => !bare() && -1,
    });
    shadow.adoptedStyleSheets = [sheetOf(definition)];
    shadow.replaceChildren(h('div', { class: 'root' }, content, speech));
    onCleanup(() => {
      shadow.replaceChildren();
      controller.pause();
    });

    fill(content, bare, (isBare) =>
      isBare
        ? [createSurface((frame) => definition.paint(frame, controller.shown)).element]
        : definition.render(host),
    );
    emitGameEvents(host);
    bindPausing(host, definition, shadow.host as HTMLElement);
    watch(
      () => config().autoplay,
      (on) => {
        if (on) autoplay(host, definition);
      },
    );
    onCleanup(runLoop(controller));
  });
}

/** Puts a game at the end of `parent`: what each game's `mount` does. */
export function mountGame<Game extends AnyEngine, Settings extends Config<Game, unknown>>(
  definition: GameDefinition<Game, Settings>,
  parent: Element,
  config?: Settings,
): Mounted<Game, Settings>;
export function mountGame(definition: unknown, parent: Element, config?: Config): unknown {
  const model = createModel(definition as AnyDefinition, config);
  // A shadow tree cannot be taken off an element again, so the game brings an element of its own.
  const element = parent.appendChild(document.createElement('div'));
  const shadow = element.attachShadow({ mode: 'open' });
  const detach = attach(model, shadow);
  return {
    controller: model.controller,
    set: model.set,
    focus: () => focusGame(shadow),
    destroy() {
      detach();
      element.remove();
    },
  } satisfies Mounted<AnyEngine, Config>;
}
