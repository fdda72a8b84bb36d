import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { HostedGame, HostedGames } from '../../../../components/protocol/rooms.js';
import { Action } from '../../../scripts/page/action.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { DATE_LANGUAGE } from '../../../scripts/page/say.js';
import { gameCount, hasElement, HostElement, isRacing } from '../hosted-room.js';
import { avatar } from '../parts.js';
import { say, sayScore } from '../say.js';

const REASONS = { luck: 'heldLuck', pace: 'heldPace', banned: 'held' } as const;

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

/** The games that wait to be released, and under them a page of the rest. */
@customElement('game-list')
export class GameList extends HostElement {
  @state() private cursor?: string;

  private readonly releasing = new Action();
  private readonly page = new Task(this, {
    args: () => [this.cursor, gameCount(this.hosted), this.hosted.held.length] as const,
    task: ([cursor]) => this.hosted.routes.games(cursor),
  });

  private release({ id, member: { name } }: HostedGame): Promise<boolean> {
    return this.releasing.runWithNotice('room', async () => {
      await this.hosted.apply(this.hosted.routes.release(id));
      this.focus({ preventScroll: true });
      return say('released', { name });
    });
  }

  private turnTo(cursor?: string): void {
    this.cursor = cursor;
    this.focus();
  }

  private watchLink({ id, member: { name }, playedAt }: HostedGame, score: string): unknown {
    const { room, race } = this.hosted;
    // The server refuses a replay that would give away the deal of the race that is under way.
    if (race && isRacing(race) && playedAt >= race.startsAt)
      return html`<span class="hint">${say('watchLater')}</span>`;
    const replay = arcade.url(`/watch/${room.game}/?room=${room.code}&game=${id}`);
    return html`<a href=${replay} aria-label=${say('watchOf', { name, score })}>${say('watch')}</a>`;
  }

  private readonly row = (game: HostedGame): TemplateResult => {
    const { member, playedAt, held } = game;
    const score = sayScore(this.hosted.setup.board, game.score);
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
        <p class="hint">${say('gameFacts', { score, date: dates.format(playedAt) })}</p>
        ${held ? html`<p class="hint error">${say(REASONS[held])}</p>` : nothing}
      </div>
      ${hasElement(this.hosted) ? this.watchLink(game, score) : nothing} ${held ? release : nothing}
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
      whenLoaded(this.page, this.finishedGames, { keepLast: true }),
    ];
  }
}
