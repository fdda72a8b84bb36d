import type { SignedIn } from '../../../components/rules/profile.js';

/** Does what the server does when it picks a shell: shows a guest's or a player's part of the page. */
export function personalise(player: SignedIn | undefined, avatarUrl: (code: string) => string): void {
  for (const template of document.querySelectorAll<HTMLTemplateElement>('template[data-only]')) {
    const avatar = template.content.querySelector<HTMLImageElement>('img[data-avatar]');
    if (avatar && player)
      Object.assign(avatar, {
        src: avatarUrl(player.avatar),
        alt: avatar.alt.replace('{name}', () => player.name),
      });
    template.replaceWith(template.dataset.only === (player ? 'player' : 'guest') ? template.content : '');
  }
  for (const place of document.querySelectorAll('[data-player-name]')) place.textContent = player?.name ?? '';
}
