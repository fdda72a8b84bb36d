import { property } from 'lit/decorators/property.js';
import { isRecord } from '../rules/game.js';
import { PairsElement } from './pairs-element.js';

/** Looks up a phrase and fills in its `{placeholders}`. */
export type Say<Key extends string> = (
  key: Key,
  values?: Readonly<Record<string, string | number>>,
) => string;

/** An element with words of its own, all of which can be replaced. */
export abstract class WordedElement<Key extends string> extends PairsElement {
  /** Phrases to use in place of the English ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Partial<Record<Key, string>> | null;

  protected abstract readonly english: Readonly<Record<Key, string>>;

  protected readonly say: Say<Key> = (key, values = {}) =>
    String(this.wording?.[key] ?? this.english[key]).replace(/{(\w+)}/g, (placeholder, name: string) =>
      String(values[name] ?? placeholder),
    );

  protected override problem(): string | undefined {
    const isMalformed = this.wording && !isRecord(this.wording);
    return isMalformed ? 'The wording must be an object of phrases by key.' : super.problem();
  }
}
