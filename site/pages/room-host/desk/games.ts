import { arcade } from '#arcade';
import { html, nothing, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { HostedGame, HostedGames } from '../../../../components/protocol/rooms.js';
import { find } from '../../../scripts/page/dom.js';
import { DATE_LANGUAGE } from '../../../scripts/page/say.js';
import type { LiveRoom } from '../live-room.js';
import { avatar, emptyNote } from '../parts.js';
import { pressed } from '../press.js';
import { say, sayScore } from '../say.js';
import { Digest } from './digest.js';

const REASONS = { luck: 'heldLuck', pace: 'heldPace', banned: 'held' } as const;

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

export function connectGames(live: LiveRoom, canWatch: boolean): void {
  const { room, routes } = live;
  const panel = find('[slot=games]');
  let after: string | undefined;

  async function release({ id, member: { name } }: HostedGame): Promise<string> {
    await live.act(routes.release(id));
    panel.focus({ preventScroll: true });
    return say('released', { name });
  }

  function row(game: HostedGame): unknown {
    const { id, member, playedAt, held } = game;
    const [name, score] = [member.name, sayScore(room, game.score)];
    const replay = arcade.url(`/watch/${room.game}/?room=${room.code}&game=${id}`);
    const watch = html`<a href=${replay} aria-label=${say('watchOf', { name, score })}>${say('watch')}</a>`;
    const button = html`<button
      aria-label=${say('releaseOf', { name })}
      @click=${pressed(() => release(game))}
    >
      ${say('release')}
    </button>`;
    return html`<li>
      ${avatar(member)}
      <div>
        <bdi>${name}</bdi>
        <p class="hint">${say('gameFacts', { score, date: dates.format(playedAt) })}</p>
        ${held ? html`<p class="hint error">${say(REASONS[held])}</p>` : nothing}
      </div>
      ${canWatch ? watch : nothing} ${held ? button : nothing}
    </li>`;
  }

  const list = (games: readonly HostedGame[]): unknown =>
    html`<ul class="rows">
      ${repeat(games, ({ id }) => id, row)}
    </ul>`;

  async function turnTo(cursor?: string): Promise<void> {
    after = cursor;
    await digest.load();
    panel.focus();
  }

  /** Those that are held stand above. */
  function page({ games, next }: HostedGames): unknown {
    if (!games.length && !after) return emptyNote(say('noGames'));
    const rest = games.filter(({ held }) => !held);
    return html`<h3 ?hidden=${!rest.length}>${say('finishedGames')}</h3>
      ${list(rest)}
      <div class="buttons">
        <button ?hidden=${!after} @click=${() => turnTo()}>${say('latest')}</button>
        <button ?hidden=${!next} @click=${() => turnTo(next ?? undefined)}>${say('earlier')}</button>
      </div>`;
  }

  const digest = new Digest(live, find('#games'), () => routes.games(after), page);
  live.watch(
    ({ hosting }) => hosting.held,
    (held) => {
      find('#held-games').hidden = !held.length;
      render(
        html`<h3>${say('heldCount', { count: held.length })}</h3>
          <p class="hint">${say('heldHelp')}</p>
          ${list(held)}`,
        find('#held-games'),
      );
    },
  );
}
