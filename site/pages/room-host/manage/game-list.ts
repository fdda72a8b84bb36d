import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Activity } from '../../../../components/protocol/activities.js';
import type { HostedGame, HostedGames } from '../../../../components/protocol/rooms.js';
import { Action } from '../../../scripts/page/action.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { findActivity, hasElement, HostElement, isRacing } from '../hosted-room.js';
import { activityPicker, avatar } from '../parts.js';
import { say, sayMoment, sayPercent, sayScore } from '../say.js';

const REASONS = { luck: 'heldLuck', pace: 'heldPace', banned: 'held' } as const;

/** A lesson on part of a deck has neither a mark nor a score. */
function sayResult({ mark, score, isQuit }: HostedGame, { hasScore, board }: Activity): string {
  if (mark !== null) return sayPercent(mark);
  return hasScore ? sayScore(board, score) : say(isQuit ? 'noResult' : 'done');
}

/** The games that wait to be released, and under them a page of the chosen activity's. */
@customElement('game-list')
export class GameList extends HostElement {
  /** Where the page on show starts, and in whose games. */
  @state() private turned?: { activity: number; cursor?: string };

  private readonly releasing = new Action();
  private readonly page = new Task(this, {
    args: () =>
      [this.hosted.activity.id, this.cursor, this.hosted.revision, this.hosted.held.length] as const,
    task: ([activity, cursor]) => this.hosted.routes.games(activity, cursor),
  });

  private get cursor(): string | undefined {
    return this.turned?.activity === this.hosted.activity.id ? this.turned.cursor : undefined;
  }

  private release({ id, member: { name } }: HostedGame): Promise<boolean> {
    return this.releasing.runWithNotice('room', async () => {
      await this.hosted.apply(this.hosted.routes.release(id));
      this.focus({ preventScroll: true });
      return say('released', { name });
    });
  }

  private turnTo(cursor?: string): void {
    this.turned = { activity: this.hosted.activity.id, cursor };
    this.focus();
  }

  private watchLink(
    { id, activity, member: { name }, playedAt }: HostedGame,
    game: string,
    score: string,
  ): unknown {
    const { room, race, raceActivity } = this.hosted;
    // The server refuses a replay that would give away the deal of the race that is under way.
    if (race && isRacing(race) && activity === raceActivity && playedAt >= race.startsAt)
      return html`<span class="hint">${say('watchLater')}</span>`;
    const replay = arcade.url(`/watch/${game}/?room=${room.code}&game=${id}`);
    return html`<a href=${replay} aria-label=${say('watchOf', { name, score })}>${say('watch')}</a>`;
  }

  private readonly row = (game: HostedGame): TemplateResult => {
    const { member, playedAt, held, isQuit } = game;
    const activity = findActivity(this.hosted, game.activity);
    const score = sayResult(game, activity);
    const release = html`<button
      aria-label=${say('releaseOf', { name: member.name })}
      @click=${() => this.release(game)}
    >
      ${say('release')}
    </button>`;
    return html`<li>
      ${avatar(member)}
      <div>
        <bdi>${member.name}</bdi>
        <p class="hint">${say('gameFacts', { score, date: sayMoment(playedAt) })}</p>
        ${isQuit ? html`<p class="hint">${say('quit')}</p>` : nothing}
        ${held ? html`<p class="hint error">${say(REASONS[held])}</p>` : nothing}
      </div>
      ${hasElement(activity) && !activity.hasLostDeck ? this.watchLink(game, activity.game, score) : nothing}
      ${held ? release : nothing}
    </li>`;
  };

  private list(heading: string, games: readonly HostedGame[], help?: string): unknown {
    if (!games.length) return nothing;
    return html`<h3>${heading}</h3>
      ${help ? html`<p class="hint">${help}</p>` : nothing}
      <ul class="rows">
        ${repeat(games, ({ id }) => id, this.row)}
      </ul>`;
  }

  private readonly finishedGames = ({ games, next }: HostedGames): TemplateResult => {
    if (!games.length && !this.cursor) return emptyState(say('noGames'));
    const ranked = games.filter(({ held }) => !held);
    return html`${this.list(say('finishedGames'), ranked)}
      <div class="row">
        <button ?hidden=${!this.cursor} @click=${() => this.turnTo()}>${say('latest')}</button>
        <button ?hidden=${!next} @click=${() => this.turnTo(next ?? undefined)}>${say('earlier')}</button>
      </div>`;
  };

  protected override render(): unknown {
    const { held } = this.hosted;
    return [
      this.list(say('heldCount', { count: held.length }), held, say('heldHelp')),
      activityPicker(this.hosted),
      whenLoaded(this.page, this.finishedGames, { keepLast: true }),
    ];
  }
}
