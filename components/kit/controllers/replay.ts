import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Clock } from '../../platform/clock.js';
import type { PairsPlayback } from '../../elements/pairs-playback/pairs-playback.js';
import type { Moment } from '../../elements/pairs-playback/timeline.js';
import type { Deck } from '../../rules/deck.js';
import type { Recording, Rules } from '../../rules/game.js';
import { pickVersion } from '../../rules/recording.js';
import { muteButton } from '../controls/buttons.js';
import type { BasicScene } from '../game.js';
import type { Play } from './play.js';

type Host = ReactiveElement & { readonly clock: Clock };

/** Shows a recording in place of play, by the version of the rules that it was played under. */
export class Replay implements ReactiveController {
  /** A viewer's Mute lasts for the replay, and changes no setting. */
  isMuted?: boolean;

  recording?: Recording | null;

  private shown?: Recording;

  constructor(
    private readonly host: Host,
    private readonly play: Pick<Play, 'versions' | 'show'>,
    private readonly game: { quit(): void; deck(): Deck | undefined },
  ) {
    host.addController(this);
  }

  private get rules(): Rules {
    return pickVersion(this.play.versions, this.recording?.rules);
  }

  /** Works the controls once they are ready. With no replay, it does nothing. */
  async control(action: (playback: PairsPlayback) => void): Promise<void> {
    if (!this.recording) return;
    await this.host.updateComplete;
    const playback = this.host.shadowRoot?.querySelector('pairs-playback');
    await playback?.updateComplete;
    if (playback) action(playback);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.pauseIfHidden);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
  }

  /** Leaves whatever was on show, unless this changes nothing. */
  load(recording?: Recording | null): void {
    const isSame = (recording ?? null) === (this.recording ?? null);
    this.recording = recording;
    if (isSame) return;
    this.shown = undefined;
    this.game.quit();
  }

  view(scene: BasicScene): unknown {
    const { recording } = this;
    if (!recording) return nothing;
    // A recording that was stored without its deck takes the element's.
    const deck = recording.deck ?? this.game.deck();
    if (!this.shown || this.shown.deck !== deck) this.shown = { ...recording, deck };
    return html`<pairs-playback
      part="playback"
      .rules=${this.rules}
      .show=${this.show}
      .recording=${this.shown}
      .clock=${this.host.clock}
      .wording=${scene.wording}
      >${muteButton(scene)}</pairs-playback
    >`;
  }

  private readonly show = (moment: Moment<unknown>): void => this.play.show(this.rules, moment);

  private readonly pauseIfHidden = (): unknown => document.hidden && this.control((bar) => bar.pause());
}
