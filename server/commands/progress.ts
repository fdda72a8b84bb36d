import type { Progress } from '../store/schema.js';

/** Shows progress on standard error: one line that updates on a terminal, and a line every tenth in a log. */
export function showProgress(doing: string): Progress {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 10;
  let shown = -1;
  return (done, total) => {
    const percent = total ? Math.min(100, Math.floor((100 * done) / total / step) * step) : 100;
    if (percent === shown) return;
    shown = percent;
    process.stderr.write(`${doing}: ${percent}%${isTTY && percent < 100 ? '\r' : '\n'}`);
  };
}
