import type { AnyEngine } from '@recreo/core';
import { runLoop } from '../loop';
import type { Config, Mounted } from './api';
import { autoplay, bindPausing, emitGameEvents, keepFocus } from './behavior';
import { createCanvas } from './canvas';
import { colorProperties } from './colors';
import type { AnyDefinition } from './definition';
import { fill, h } from './dom';
import { createHost, focusGame, hiddenParts, isReadOnly } from './host';
import hostStyles from './host.css?inline';
import { createModel, type Model } from './model';
import { memo, onCleanup, scope, watch } from './scope';
import { adoptStyles } from './styles';
import { tileHooks } from './tiles';

function applyStyles(model: Model, shadow: ShadowRoot): void {
  const { accent = 'yellow', styles = '' } = model.definition;
  const colors = colorProperties(accent).map((property) => property.join(':'));
  const hiding = (part: string) => `[part~="${part}"]{display:none!important}`;
  adoptStyles(shadow, `:host{${colors.join(';')}}${hostStyles}${styles}`);
  watch(
    () => hiddenParts(model).map(hiding).join(''),
    (rules) => adoptStyles(shadow, rules),
  );
}

/** Shows a game in a shadow tree, and returns what takes it out and leaves it paused. */
export function attach(model: Model, shadow: ShadowRoot): () => void {
  const { definition, controller, config } = model;
  return scope(() => {
    const speech = h('div', { class: 'visually-hidden', 'aria-live': 'polite', id: 'speech' });
    const host = createHost(model, shadow, speech);
    const bare = () => config().bare === true && definition.paint !== undefined;
    const content = h('div', {
      class: () => (bare() ? 'bare' : 'content'),
      'data-phase': () => controller.phase,
      'data-readonly': () => isReadOnly(model),
      // A click on any part of the game keeps its keys with it.
      tabindex: () => !bare() && -1,
    });
    applyStyles(model, shadow);
    tileHooks.set(
      shadow,
      memo(() => config().drawTile),
    );
    shadow.replaceChildren(h('div', { class: 'root' }, content, speech));
    onCleanup(() => {
      shadow.replaceChildren();
      controller.pause();
    });

    fill(content, bare, (isBare) =>
      isBare
        ? [createCanvas((frame) => definition.paint!(frame, controller)).element]
        : [definition.render(host)].flat(),
    );
    emitGameEvents(host);
    bindPausing(host, definition);
    keepFocus(host, definition);
    watch(
      () => config().autoplay && !config().room,
      (on) => {
        if (on) autoplay(host, definition);
      },
    );
    watch(
      () => config().room,
      (url) => {
        if (!url) return;
        const left = new AbortController();
        onCleanup(() => left.abort());
        void import('../room/join').then((room) => room.join(host, definition, url, left.signal));
      },
    );
    onCleanup(runLoop(controller));
  });
}

/** Puts a game at the end of `parent`: what each game's `mount` does. */
export function mountGame(
  definition: AnyDefinition,
  parent: Element,
  config?: Config,
): Mounted<AnyEngine, Config> {
  const model = createModel(definition, config);
  // A shadow tree cannot be taken off an element again, so the game brings an element of its own.
  const element = parent.appendChild(parent.ownerDocument.createElement('div'));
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
  };
}
