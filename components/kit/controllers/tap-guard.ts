import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cancel } from '../../platform/clock.js';
import { ignoreStrayTaps } from '../../elements/core/stray-taps.js';
import { wasQuit } from '../../rules/game.js';
import type { Play } from './play.js';

/** How long a player may go on tapping before they notice that the game has ended. */
const OVERRUN_MS = 900;

/** Keeps a tap that was meant for the board from pressing whatever has just taken its place. */
export class TapGuard implements ReactiveController {
  private stopIgnoringTaps?: Cancel;
  private wasPlaying = false;

  constructor(
    private readonly host: ReactiveElement & { readonly state: string },
    private readonly play: Pick<Play, 'recording'>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.stopIgnoringTaps = ignoreStrayTaps(this.host);
  }

  hostDisconnected(): void {
    this.stopIgnoringTaps?.();
  }

  hostUpdated(): void {
    const { host, wasPlaying } = this;
    this.wasPlaying = host.state === 'playing';
    if (!wasPlaying || host.state !== 'over' || wasQuit(this.play.recording?.moves ?? [])) return;
    // The result's buttons ignore taps for a moment. An animation does that with no timer.
    host.renderRoot
      .querySelector('.stage .closing')
      ?.animate({ pointerEvents: ['none', 'none'] }, OVERRUN_MS);
  }
}
