// Eleventy ships no types. These are the parts of it that the build uses.
declare module '@11ty/eleventy' {
  export interface UserConfig {
    addGlobalData(name: string, value: unknown): void;
    addNunjucksGlobal(name: string, value: unknown): void;
    addAsyncFilter(name: string, filter: (...values: never[]) => Promise<unknown>): void;
    addPairedShortcode(
      name: string,
      render: (this: { ctx: Record<string, unknown> }, content: string, argument: string) => string,
    ): void;
    addPreprocessor(
      name: string,
      formats: string,
      run: (data: Record<string, unknown>) => false | undefined,
    ): void;
  }

  export default class Eleventy {
    constructor(
      input: undefined,
      output: undefined,
      options: { quietMode: boolean; config(eleventy: UserConfig): void },
    );
    toJSON(): Promise<{ url: string; content: string }[]>;
  }
}
