import type { Declaration } from './manifest.js';

/** An element's settable properties, and a listener for each of its own events, named by `listenerName`. */
function props({ tagName, members, events }: Declaration, listenerName: (event: string) => string): string {
  const settable = members
    .filter((member) => member.kind === 'field' && !member.readonly)
    .map(({ name }) => `'${name}'`);
  const listeners = events
    .filter(({ name }) => name.startsWith('pairs-'))
    .map(({ name }) => `'${listenerName(name)}'?: (event: HTMLElementEventMap['${name}']) => void;`);
  return `Partial<Pick<HTMLElementTagNameMap['${tagName}'], ${settable.join(' | ')}>> & { ${listeners.join(' ')} }`;
}

/** For React 19, which listens for `pairs-over` when given `onpairs-over`. */
export function jsxTypes(elements: readonly Declaration[]): string {
  const tags = elements.map(
    (element) =>
      `      '${element.tagName}': Props<HTMLElementTagNameMap['${element.tagName}'], ${props(element, (event) => `on${event}`)}>;`,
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
