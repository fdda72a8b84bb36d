import type { Router } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { z } from 'zod';
import { readFace } from '../../components/rules/faces/face.js';
import { refuseOnForm } from '../http/errors.js';
import { addressLimit } from '../http/guards.js';
import { body, read, wantsJson } from '../http/input.js';
import { addressOf } from '../http/network.js';
import { currentPlayer, showEditedProfile, signIn, signOut } from '../http/session.js';
import { logIn } from '../use-cases/accounts.js';
import { editProfile, register } from '../use-cases/profiles.js';
import type { Services } from '../use-cases/services.js';

const text = z.string().default('');
const accountForm = z.object({ username: text, password: text, avatar: text });
const profileForm = accountForm.extend({ username: z.string().optional() });

/** Reads the form before the session, so that even an outage sends it back with what was typed. */
const keepTyped: Middleware = (ctx, next) => {
  const { username, avatar } = read(accountForm, ctx.request.body);
  refuseOnForm(ctx, ctx.path, { typedName: username, ...(readFace(avatar) && { typedAvatar: avatar }) });
  return next();
};

/** A person goes on to the landing page; a script gets the profile. */
function finish(ctx: Context): void {
  const player = currentPlayer(ctx);
  if (wantsJson(ctx)) {
    ctx.body = player ? { name: player.name, avatar: player.avatar } : {};
  } else {
    ctx.status = 303;
    ctx.redirect('/index.php');
  }
}

/** The forms, which work with scripts off. */
export function accountRoutes(router: Router, services: Services, session: Middleware): void {
  const limitRegistrations = addressLimit(services.limits.registrationsByAddress, 'registrations');

  router.post('/registration.php', body('form'), keepTyped, session, async (ctx) => {
    await limitRegistrations(addressOf(ctx));
    const current = currentPlayer(ctx);
    const form = read(profileForm, ctx.request.body);
    if (current) showEditedProfile(ctx, await editProfile(services, form, current));
    else await signIn(ctx, await register(services, form), services.now(), { isNew: true });
    finish(ctx);
  });

  router.post('/login/', body('form'), keepTyped, session, async (ctx) => {
    const player = await logIn(services, read(accountForm, ctx.request.body), addressOf(ctx));
    await signIn(ctx, player, services.now());
    finish(ctx);
  });

  router.post('/logout/', session, async (ctx) => {
    await signOut(ctx);
    finish(ctx);
  });
}
