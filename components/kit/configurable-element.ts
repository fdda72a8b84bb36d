import { property } from 'lit/decorators/property.js';
import { PairsSettingsEvent, type Settings } from './events.js';
import { store, storedRecord } from '../elements/core/storage.js';
import { PairsElement } from '../elements/core/pairs-element.js';
import { Phrases, type Say, type Wording } from '../elements/core/phrases.js';

/** The values that each setting may take. The first is its default. */
export type Choices<Chosen> = { readonly [Name in keyof Chosen]: readonly Chosen[Name][] };

/** An element that remembers its player's settings in this browser. */
export abstract class ConfigurableElement<Key extends string, Chosen extends Settings> extends PairsElement {
  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<Key>;

  protected abstract readonly english: Readonly<Record<Key, string>>;
  private readonly books = {} as Record<string, Readonly<Record<Key, string>>>;
  private readonly speaker = new Phrases(this, this.books);
  protected get phrases(): Phrases<Key> {
    this.books.game = this.english;
    return this.speaker;
  }
  protected readonly say: Say<Key> = (key, values) => this.phrases.say(key, values);

  /** What the keys that the element uses in `localStorage` start with. */
  @property({ attribute: 'storage-prefix' }) storagePrefix = 'pairs-arcade:';

  protected abstract readonly choices: Choices<Chosen>;

  private chosen?: { readonly key: string; readonly settings: Chosen };

  /** The player's settings. Setting some keeps the others, and values that are not on offer are ignored. */
  @property({ attribute: false })
  get settings(): Chosen {
    const key = this.storageKey('settings');
    if (this.chosen?.key !== key) this.chosen = { key, settings: this.validSettings(storedRecord(key)) };
    return this.chosen.settings;
  }

  set settings(changes: Partial<Chosen>) {
    const key = this.storageKey('settings');
    // What another tab has stored since is kept too.
    this.chosen = {
      key,
      settings: this.validSettings({ ...this.settings, ...storedRecord(key), ...changes }),
    };
    store(key, this.chosen.settings);
  }

  /** Changes settings at the player's wish, and tells the page. */
  protected choose(changes: Partial<Chosen>): void {
    this.settings = changes;
    this.dispatchEvent(new PairsSettingsEvent(this.settings, changes as Settings));
  }

  protected abstract storageKey(name: string): string;

  private validSettings(wanted: Readonly<Record<string, unknown>>): Chosen {
    const choices = Object.entries<readonly unknown[]>(this.choices);
    return Object.fromEntries(
      choices.map(([name, offered]) => [name, offered.includes(wanted[name]) ? wanted[name] : offered[0]]),
    ) as Chosen;
  }
}
