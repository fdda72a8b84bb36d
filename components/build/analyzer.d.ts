// The analyser's own types leave out its programmatic interface.
declare module '@custom-elements-manifest/analyzer/src/create.js' {
  export function create(options: { modules: object[]; plugins: object[] }): unknown;
}

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): object[];
}
