/** An object as pieces of one JSON text. Its `lists`, whose items are JSON already, need never be in memory whole. */
export async function* withLists(
  fields: object,
  lists: Readonly<Record<string, AsyncIterable<string | AsyncIterable<string>>>>,
): AsyncGenerator<string> {
  yield JSON.stringify(fields).slice(0, -1);
  for (const [name, items] of Object.entries(lists)) {
    let separator = '';
    yield `,"${name}":[`;
    for await (const item of items) {
      if (typeof item === 'string') {
        yield separator + item;
      } else {
        yield separator;
        yield* item;
      }
      separator = ',';
    }
    yield ']';
  }
  yield '}';
}
