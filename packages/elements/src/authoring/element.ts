import { GameError, type AnyEngine, type Tagged } from '@recreo/core';
import { isRecord } from '@recreo/core/authoring';
import type { AnySession } from '../timing';
import type { Config, Mounted } from './api';
import type { AnyDefinition, GameDefinition } from './definition';
import { h } from './dom';
import { emitFrom, focusGame } from './host';
import type { CommonLabels } from './labels';
import { createModel, type Model } from './model';
import { attach, mountGame } from './mount';
import { checksOf, parseAttribute, SWITCHES } from './settings';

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
  const checks = checksOf(definition);
  const settings = Object.keys(checks);
  const inAttributes = [
    'options',
    'hide',
    'locale',
    'room',
    'name',
    ...SWITCHES,
    ...Object.keys(definition.settings ?? {}),
  ];

  return class extends HTMLElement {
    static readonly observedAttributes = inAttributes.map((name) => name.toLowerCase());

    readonly #shadow = this.attachShadow({ mode: 'open' });
    readonly #model: Model = createModel(definition);
    #detach: (() => void) | undefined;
    /** Why settings that had no caller to throw to were refused. They are shown in place of a game. */
    readonly #faults = new Map<string, { readonly error: Error; isSent?: boolean }>();

    static {
      for (const name of settings) {
        const isSwitch = SWITCHES.includes(name);
        const accessors: PropertyDescriptor & ThisType<InstanceType<typeof this>> = {
          get(): unknown {
            return isSwitch ? this.hasAttribute(name) : Reflect.get(this.#model.config(), name);
          },
          set(value: unknown) {
            // React passes an attribute that is written with no value as an empty string.
            if (isSwitch) this.toggleAttribute(name, value === '' || Boolean(value));
            else if (name === 'options' && typeof value === 'string')
              this.setAttribute(name, value);
            else this.set({ [name]: value });
          },
        };
        Object.defineProperty(this.prototype, name, accessors);
        if (name === 'readonly') Object.defineProperty(this.prototype, 'readOnly', accessors);
      }
    }

    get controller() {
      return this.#model.controller;
    }
    get session(): AnySession {
      return this.controller.session;
    }
    set session(session: AnySession | undefined) {
      // React sets a property to `undefined` when a prop goes.
      if (session) this.controller.load(session);
      this.#clearFaults(['session']);
    }

    set(config: Config): void {
      this.#model.set(config);
      for (const name of SWITCHES) {
        if (name in config) this.toggleAttribute(name, !!Reflect.get(config, name));
      }
      this.#clearFaults(Object.keys(config));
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

    attributeChangedCallback(attribute: string, _: unknown, text: string | null): void {
      const name = inAttributes.find((each) => each.toLowerCase() === attribute)!;
      if (SWITCHES.includes(name)) this.#model.set({ [name]: text !== null });
      else this.#catchFault(name, () => this.set({ [name]: parseAttribute(checks, name, text) }));
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the real one.
      for (const name of [...settings, 'readOnly', 'session']) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        this.#catchFault(name, () => Reflect.set(this, name, value));
      }
      this.#show();
    }

    disconnectedCallback(): void {
      this.#detach?.();
    }

    #catchFault(name: string, apply: () => void): void {
      try {
        apply();
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        this.#faults.set(name, { error });
        this.#show();
      }
    }

    #clearFaults(names: readonly string[]): void {
      if (names.filter((name) => this.#faults.delete(name)).length > 0) this.#show();
    }

    #show(): void {
      this.disconnectedCallback();
      if (!this.isConnected) return;
      const faults = [...this.#faults.values()];
      this.#shadow.replaceChildren(
        ...faults.map(({ error }) => h('p', { role: 'alert', part: 'error' }, error.message)),
      );
      if (faults.length === 0) this.#detach = attach(this.#model, this.#shadow);
      for (const fault of faults.filter(({ isSent }) => !isSent)) {
        fault.isSent = true;
        emitFrom(this, 'error', fault.error);
      }
    }
  };
}
