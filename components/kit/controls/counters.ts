/** Reads a `counters` attribute: those that it names, in its order, and all if there is none. */
export function chooseCounters<Name extends string>(
  all: readonly Name[],
  attribute?: string | null,
): { readonly shown: readonly Name[]; readonly problem?: string } {
  const shown = (attribute?.split(/[\s,]+/).filter(Boolean) ?? all) as readonly Name[];
  const wrong = shown.find((name) => !all.includes(name));
  return { shown, problem: wrong && `There is no counter "${wrong}". Choose from: ${all.join(' ')}.` };
}
