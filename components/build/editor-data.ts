import { choicesOf, type Declaration, type Entry } from './manifest.js';

const described = ({ name, description }: Entry): object => ({ name, description });

/** VS Code's custom data for HTML. */
export function vsCodeData(elements: readonly Declaration[]): object {
  const attribute = (entry: Entry): object => ({
    ...described(entry),
    values: choicesOf(entry).map((name) => ({ name })),
  });
  return {
    version: 1.1,
    tags: elements.map(({ tagName, description, attributes }) => ({
      name: tagName,
      description,
      attributes: attributes.map(attribute),
    })),
  };
}

/** JetBrains' Web Types. */
export function webTypes(
  elements: readonly Declaration[],
  { name, version }: { name: string; version: string },
): object {
  const typed = (entry: Entry): object => ({ ...described(entry), type: entry.type?.text });
  const html = elements.map((element) => ({
    name: element.tagName,
    description: element.description,
    attributes: element.attributes.map((entry) => ({
      ...described(entry),
      value: { type: entry.type?.text },
    })),
    slots: element.slots.map(described),
    js: {
      properties: element.members.filter(({ kind }) => kind === 'field').map(typed),
      events: element.events.map(typed),
    },
    css: { parts: element.cssParts.map(described), properties: element.cssProperties.map(described) },
  }));
  return { name, version, 'description-markup': 'markdown', contributions: { html: { elements: html } } };
}
