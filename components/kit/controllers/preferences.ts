import { ownPrefix, SafeStorage } from '../../platform/storage.js';
import { PairsSettingsEvent } from '../events.js';
import type { Choices, Settings } from '../game.js';
import type { StoringHost } from './records.js';

/** The player's settings, which this browser remembers. Values that are not on offer are ignored. */
export class Preferences {
  private readonly storage = new SafeStorage();
  private known?: { readonly key: string; readonly settings: Settings };

  constructor(
    private readonly host: StoringHost,
    private readonly game: string,
    private readonly choices: Choices = { muted: [false, true] },
  ) {}

  get settings(): Settings {
    const { key } = this;
    if (this.known?.key !== key) this.known = { key, settings: this.valid(this.storage.record(key)) };
    return this.known.settings;
  }

  private get key(): string {
    return `${ownPrefix(this.host.storagePrefix, this.host.playerId)}${this.game}:settings`;
  }

  set(changes: Partial<Settings>): void {
    const { key } = this;
    // What another tab has stored since is kept too.
    this.known = { key, settings: this.valid({ ...this.settings, ...this.storage.record(key), ...changes }) };
    this.storage.set(key, this.known.settings);
    this.host.requestUpdate();
  }

  /** Sets them at the player's wish, and tells the page. */
  readonly choose = (changes: Partial<Settings>): void => {
    this.set(changes);
    this.host.dispatchEvent(new PairsSettingsEvent(this.settings, changes as Settings));
  };

  private valid(wanted: Readonly<Record<string, unknown>>): Settings {
    const chosen = Object.entries(this.choices).map(([name, offered]) => [
      name,
      offered.find((value) => value === wanted[name]) ?? offered[0],
    ]);
    return Object.fromEntries(chosen) as Settings;
  }
}
