import {
  type ChameleonState,
  COUNTDOWN_MS,
  LEAD_IN_MS,
  litStep,
  nextFlashChange,
  turnStartsAt,
} from '../../rules/chameleon/rules.js';

/** The part of a round that is under way. */
export type Cue = 'cleared' | 'missed' | 'countdown' | 'watch' | 'turn';

/** How long the chameleon wears a colour that the player pressed. */
const ECHO_MS = 400;

/** Whole seconds until the countdown ends: more than three before it begins, and none or fewer after. */
export const secondsToGo = ({ sequence }: ChameleonState, time: number): number =>
  Math.ceil((sequence.showAt - LEAD_IN_MS - time) / 1000);

export function cueAt(state: ChameleonState, time: number): Cue {
  const seconds = secondsToGo(state, time);
  if (seconds * 1000 > COUNTDOWN_MS) return state.lastPress?.result === 'wrong' ? 'missed' : 'cleared';
  if (seconds > 0) return 'countdown';
  return time < turnStartsAt(state.sequence) ? 'watch' : 'turn';
}

/** The pad whose colour is being shown. */
export function shownPad({ sequence }: ChameleonState, time: number): number | undefined {
  const step = litStep(sequence, time);
  return step === undefined ? undefined : sequence.steps[step];
}

/** The pad that the player has just pressed. */
export function echoedPad({ lastPress }: ChameleonState, time: number): number | undefined {
  return lastPress && time < lastPress.t + ECHO_MS ? lastPress.pad : undefined;
}

/** When the cue, the countdown or the chameleon's colour next changes. */
export function nextCueChange(state: ChameleonState, time: number): number | undefined {
  const { sequence, lastPress } = state;
  if (lastPress && time < lastPress.t + ECHO_MS) return lastPress.t + ECHO_MS;
  const seconds = secondsToGo(state, time);
  return seconds > 0 ? sequence.showAt - LEAD_IN_MS - (seconds - 1) * 1000 : nextFlashChange(sequence, time);
}
