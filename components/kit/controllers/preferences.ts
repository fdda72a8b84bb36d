import type { ReactiveController } from 'lit';
import { ownPrefix, SafeStorage } from '../../platform/storage.js';
import { PairsSettingsEvent } from '../events.js';
import type { Choices, FixedSettings, Game, Settings } from '../game.js';
import type { StoringHost } from './records.js';

type Host = StoringHost & { readonly state: string; readonly fixedSettings?: unknown };

const pick = (choices: Choices, wanted: Readonly<Record<string, unknown>>): Settings =>
  Object.fromEntries(
    Object.entries(choices).map(([name, offered]) => [
      name,
      offered.find((value) => value === wanted[name]) ?? offered[0],
    ]),
  ) as Settings;

/**
 * The player's settings, which this browser remembers. Values that are not on offer are ignored. What a page fixes
 * is never stored, so the player finds their own choice again elsewhere.
 */
export class Preferences implements ReactiveController {
  private readonly storage = new SafeStorage();
  private readonly declared: Choices;
  private known?: { readonly key: string; readonly settings: Settings };
  private isBranded = false;

  constructor(
    private readonly host: Host,
    private readonly id: string,
    private readonly game: Game,
  ) {
    this.declared = game.settings ?? { muted: [false, true] };
    host.addController(this);
  }

  get settings(): Settings {
    return pick({ ...this.declared, ...this.fixed }, this.own);
  }

  /** Those that the player has a choice of. */
  get choices(): Choices {
    const all = Object.entries({ ...this.declared, ...this.fixed });
    return Object.fromEntries(all.filter(([, offered]) => offered.length > 1));
  }

  get problem(): string | undefined {
    const wrong = Object.entries(this.fixed).find(
      ([name, values]) => !values.length || values.some((value) => !this.declared[name]?.includes?.(value)),
    );
    return wrong && `The fixed settings cannot have ${wrong[0]} as ${JSON.stringify(wrong[1])}.`;
  }

  private get fixed(): Choices {
    const fixed = {
      ...(this.isBranded && this.game.fixedInBrand),
      ...(this.host.fixedSettings as FixedSettings),
    };
    return Object.fromEntries(
      Object.entries(fixed).map(([name, values]) => [name, [values ?? this.declared[name]].flat()]),
    ) as Choices;
  }

  private get own(): Settings {
    const { key } = this;
    if (this.known?.key !== key)
      this.known = { key, settings: pick(this.declared, this.storage.record(key)) };
    return this.known.settings;
  }

  private get key(): string {
    return `${ownPrefix(this.host.storagePrefix, this.host.playerId)}${this.id}:settings`;
  }

  /** Reading a style makes the browser work them all out, so it is not done in play. */
  hostUpdate(): void {
    const { host } = this;
    if (this.game.fixedInBrand && host.state !== 'playing')
      this.isBranded = Boolean(getComputedStyle(host).getPropertyValue('--pairs-color-brand'));
  }

  set(changes: Partial<Settings>): void {
    const { key } = this;
    // What another tab has stored since is kept too.
    this.known = {
      key,
      settings: pick(this.declared, { ...this.own, ...this.storage.record(key), ...changes }),
    };
    this.storage.set(key, this.known.settings);
    this.host.requestUpdate();
  }

  /** Sets them at the player's wish, and tells the page. */
  readonly choose = (changes: Partial<Settings>): void => {
    this.set(changes);
    this.host.dispatchEvent(new PairsSettingsEvent(this.own, changes as Settings));
  };
}
