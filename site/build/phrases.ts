import { readFileSync } from 'node:fs';
import { formatMessage, type Values } from '../../components/elements/core/message.js';

/** A phrase for a template, named as `<book>.<key>` from `site/phrases/<book>.json`. */
export function say(name: string, values: Values = {}): string {
  const [book, key = ''] = name.split('.');
  const english = JSON.parse(readFileSync(`site/phrases/${book}.json`, 'utf8')) as Record<string, string>;
  const phrase = english[key];
  if (phrase === undefined) throw new Error(`There is no phrase "${name}".`);
  return formatMessage(phrase, values, 'en');
}
