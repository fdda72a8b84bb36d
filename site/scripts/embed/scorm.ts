// What a SCORM 1.2 package tells the learning platform that runs it.
import { type Outcome, type Recording, wasQuit } from '../../../components/rules/game.js';

/** Every value is a string, and a call that is turned down gives `"false"`. */
interface ScormApi {
  LMSInitialize(none: ''): unknown;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(none: ''): unknown;
  LMSFinish(none: ''): unknown;
}

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score';
/** Holds a digit for each entry of the deck: 1 if it was right in the latest game that asked it. */
const KNOWN = 'cmi.suspend_data';

const isTrue = (answer: unknown): boolean => String(answer) === 'true';

function apiAbove(start: Window | null): ScormApi | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const { API } = frame as { API?: ScormApi };
      if (API) return API;
    } catch {
      // A window of another origin, above which the platform's own may still be.
    }
  }
  return undefined;
}

const timeSpan = (ms: number): string => new Date(ms).toISOString().slice(11, 19);

/** One launch of the package. */
export class ScormSession {
  private readonly startedAt = Date.now();
  /** From 0 to 100. It is kept here too, so that a mark which the platform failed to take goes with the next game's. */
  private best = -1;

  private constructor(private readonly api: ScormApi) {
    if (api.LMSGetValue(STATUS) === 'not attempted') api.LMSSetValue(STATUS, 'incomplete');
    // Otherwise a platform may begin the next launch with no mark, which a worse game would then replace.
    api.LMSSetValue('cmi.core.exit', 'suspend');
    api.LMSCommit('');
    addEventListener('pagehide', () => api.LMSFinish(''), { once: true });
  }

  /** Undefined if no platform is there, or it refuses. */
  static open(): ScormSession | undefined {
    const api = apiAbove(window) ?? apiAbove(top?.opener as Window | null);
    return api && isTrue(api.LMSInitialize('')) ? new ScormSession(api) : undefined;
  }

  get learnerId(): string {
    return this.api.LMSGetValue('cmi.core.student_id');
  }

  /** Notes a game's answers beside those of earlier games, and gives the share of the deck that is now known. */
  private shareKnown(answers: NonNullable<Outcome['answers']>, entries: number): number {
    const known = [...this.api.LMSGetValue(KNOWN).padEnd(entries, '0')];
    for (const { entry, isRight } of answers) known[entry] = isRight ? '1' : '0';
    this.api.LMSSetValue(KNOWN, known.join(''));
    return known.filter((digit) => digit === '1').length / known.length;
  }

  /**
   * Of a game that has ended. A lesson on part of a deck has answers but no mark, and is marked by all that is known.
   * False if the platform did not take all of it.
   */
  report(outcome: Outcome, { deck, moves }: Recording): boolean {
    const { api } = this;
    const known = outcome.answers && deck && this.shareKnown(outcome.answers, deck.length);
    const mark = outcome.mark ?? known;
    if (mark !== undefined) this.best = Math.max(this.best, Math.round(mark * 10_000) / 100);
    const isBetter = this.best > Number(api.LMSGetValue(`${SCORE}.raw`) || -1);
    const values = {
      ...(isBetter && { [`${SCORE}.min`]: 0, [`${SCORE}.max`]: 100, [`${SCORE}.raw`]: this.best }),
      // A platform with a pass mark of its own may have judged an earlier game.
      ...(!wasQuit(moves) && api.LMSGetValue(STATUS) !== 'passed' && { [STATUS]: 'completed' }),
      'cmi.core.session_time': timeSpan(Date.now() - this.startedAt),
    };
    const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, String(value)));
    return [...answers, api.LMSCommit('')].every(isTrue);
  }
}
