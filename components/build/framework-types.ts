// The manifest plugins for these frameworks do not serve. Those for Vue and Svelte take every event for a plain
// `CustomEvent`, which ours extend, and the one for JSX drops React's own attributes, such as a `ref` object.
import type { Declaration } from './manifest.js';

/** An element's settable properties and attributes, and a listener for each of its own events. */
function props(element: Declaration, listenerName = (event: string) => `on${event}`): string {
  const type = `HTMLElementTagNameMap['${element.tagName}']`;
  const settable = element.members.filter((member) => member.kind === 'field' && !member.readonly);
  // Where an attribute has the name of another property, the frameworks set that property.
  const properties = new Map([
    ...settable.map(({ name, attribute = name }) => [attribute, name] as const),
    ...settable.map(({ name }) => [name, name] as const),
  ]);
  const fields = Array.from(properties, ([key, name]) => `'${key}'?: ${type}['${name}'];`);
  const listeners = element.events
    .filter(({ name }) => name.startsWith('pairs-'))
    .map(({ name }) => `'${listenerName(name)}'?: (event: HTMLElementEventMap['${name}']) => void;`);
  return `{ ${[...fields, ...listeners].join(' ')} }`;
}

/** For React 19, which listens for `pairs-over` when given `onpairs-over`. */
export function jsxTypes(elements: readonly Declaration[]): string {
  const tags = elements.map(
    (element) =>
      `      '${element.tagName}': Props<HTMLElementTagNameMap['${element.tagName}'], ${props(element)}>;`,
  );
  return `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import './index.js';

type Props<Element, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Own> & Own;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags.join('\n')}
    }
  }
}
`;
}

/** For Vue 3, which checks `@pairs-over` against `onPairsOver`. */
export function vueTypes(elements: readonly Declaration[]): string {
  const listenerName = (event: string): string =>
    `on-${event}`.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  const tags = elements.map(
    (element) => `    '${element.tagName}': Component<${props(element, listenerName)}>;`,
  );
  return `import type { HTMLAttributes, PublicProps } from 'vue';
import './index.js';

type Component<Own> = new () => { $props: Omit<HTMLAttributes, keyof Own> & PublicProps & Own };

declare module 'vue' {
  interface GlobalComponents {
${tags.join('\n')}
  }
}
`;
}

/** For Svelte 5, which listens for `pairs-over` when given `onpairs-over`. */
export function svelteTypes(elements: readonly Declaration[]): string {
  const tags = elements.map(
    (element) =>
      `    '${element.tagName}': Props<HTMLElementTagNameMap['${element.tagName}'], ${props(element)}>;`,
  );
  return `import type { HTMLAttributes } from 'svelte/elements';
import './index.js';

type Props<Element extends EventTarget, Own> = Omit<HTMLAttributes<Element>, keyof Own> & Own;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${tags.join('\n')}
  }
}
`;
}
