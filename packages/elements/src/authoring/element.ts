import { GameError, type AnyEngine, type Tagged } from '@recreo/core';
import { isRecord } from '@recreo/core/authoring';
import type { AnySession } from '../timing';
import type { Config, Mounted } from './api';
import type { AnyDefinition, GameDefinition } from './definition';
import { h } from './dom';
import { focusGame } from './host';
import type { CommonLabels } from './labels';
import { createModel, type Model } from './model';
import { attach, mountGame } from './mount';

const SWITCHES = ['autoplay', 'readonly', 'bare', 'sound'] as const;
const SETTINGS = ['options', 'labels', 'keys'] as const;

/**
 * Registers a game's custom element, unless it is already, or there are none, as in Node. It returns
 * the game's `mount`. The names of the labels and the commands are taken from the definition.
 */
export function defineElement<
  Game extends AnyEngine,
  Labels = unknown,
  Command extends string = never,
  Settings extends Config<Game, unknown> = Config<Game, Labels & CommonLabels, Command>,
>(
  tag: string,
  definition: GameDefinition<Game, Settings> & {
    readonly labels?: Labels;
    readonly keys?: Readonly<Partial<Record<Command, readonly string[]>>>;
  },
): (parent: Element, config?: Settings) => Mounted<Game, Settings>;
export function defineElement(tag: string, given: unknown): unknown {
  if (!isRecord(given) || !isRecord(given.engine) || typeof given.render !== 'function') {
    throw new GameError(
      'invalid-argument',
      `The definition of ${tag} needs an engine and a render.`,
    );
  }
  const definition = given as unknown as AnyDefinition;
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) {
    customElements.define(tag, elementClass(definition));
  }
  return (parent: Element, config?: Config) => mountGame(definition, parent, config);
}

function elementClass(definition: AnyDefinition): CustomElementConstructor {
  return class extends HTMLElement {
    static readonly observedAttributes = ['options', ...SWITCHES];

    readonly #shadow = this.attachShadow({ mode: 'open' });
    readonly #model: Model = createModel(definition);
    #detach: (() => void) | undefined;
    /** Why the `options` attribute was refused, which is shown in place of a game. */
    #fault: Error | undefined;

    static {
      for (const name of SWITCHES) {
        Object.defineProperty(this.prototype, name, {
          get(this: HTMLElement) {
            return this.hasAttribute(name);
          },
          set(this: HTMLElement, on: unknown) {
            // React passes an attribute that is written with no value as an empty string.
            this.toggleAttribute(name, on === '' || Boolean(on));
          },
        });
      }
    }

    get controller() {
      return this.#model.controller;
    }
    get session() {
      return this.controller.session;
    }
    set session(session: AnySession) {
      this.controller.load(session);
    }
    get options(): Config['options'] {
      return this.#model.config().options;
    }
    set options(options: Config['options'] | string) {
      if (typeof options === 'string') this.setAttribute('options', options);
      else this.set({ options });
    }
    get labels() {
      return this.#model.config().labels;
    }
    set labels(labels) {
      this.set({ labels });
    }
    get keys() {
      return this.#model.config().keys;
    }
    set keys(keys) {
      this.set({ keys });
    }

    set(config: Config): void {
      this.#model.set(config);
      for (const name of SWITCHES) if (name in config) this.toggleAttribute(name, !!config[name]);
      if ('options' in config) this.#report(undefined);
    }
    dispatch(action: Tagged): void {
      this.controller.dispatch(action);
    }
    restart(options?: Config['options']): void {
      this.controller.restart(options && this.#model.completeOptions(options));
    }
    play(): void {
      this.controller.play();
    }
    pause(): void {
      this.controller.pause();
    }
    override focus(): void {
      focusGame(this.#shadow);
    }

    attributeChangedCallback(name: string, _: unknown, value: string | null): void {
      try {
        if (name === 'options') this.set({ options: parseOptions(value) });
        else this.#model.set({ [name]: value !== null });
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        this.#report(error);
      }
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the real one.
      for (const name of [...SWITCHES, ...SETTINGS, 'session']) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#show();
    }

    disconnectedCallback(): void {
      this.#detach?.();
      this.#detach = undefined;
    }

    #report(fault: Error | undefined): void {
      if (fault === this.#fault) return;
      this.#fault = fault;
      this.#show();
    }

    #show(): void {
      this.disconnectedCallback();
      if (!this.isConnected) return;
      const detail = this.#fault;
      if (detail) {
        this.#shadow.replaceChildren(h('p', { role: 'alert' }, detail.message));
        this.dispatchEvent(new CustomEvent('recreo-error', { detail, bubbles: true }));
      } else {
        this.#detach = attach(this.#model, this.#shadow);
      }
    }
  };
}

function parseOptions(text: string | null): Config['options'] {
  if (!text?.trim()) return undefined;
  try {
    const options: unknown = JSON.parse(text);
    if (options?.constructor === Object) return options;
  } catch {
    // One message serves for bad JSON and for JSON of another kind.
  }
  throw new GameError(
    'invalid-options',
    `options must be a JSON object, such as {"seed":7}, not ${text}`,
  );
}
