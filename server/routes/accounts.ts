import type { Router } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { z } from 'zod';
import { readFace } from '../../components/rules/faces/face.js';
import type { Allowances } from '../http/allowances.js';
import { browserTag, browserTags, holdRecoveryCode } from '../http/cookies.js';
import { refuseOnForm } from '../http/errors.js';
import { readFormQuery } from '../http/form-query.js';
import { body, read, wantsJson } from '../http/input.js';
import { addressOf } from '../http/network.js';
import { currentLogin, currentPlayer, showEditedProfile, signIn, signOut } from '../http/session.js';
import { Refusal } from '../refusal.js';
import { logIn, rememberBrowser } from '../use-cases/accounts.js';
import { accountOf, editProfile, register } from '../use-cases/profiles.js';
import { issueRecoveryCode, recover } from '../use-cases/recovery.js';
import type { Services } from '../use-cases/services.js';

const text = z.string().default('');
const accountForm = z.object({ username: text, password: text, avatar: text, code: text });
const profileForm = accountForm.extend({ username: z.string().optional() });

/** Reads the form before the session, so that even an outage sends it back with what was typed. */
const keepTyped: Middleware = (ctx, next) => {
  const { username, avatar, code } = read(accountForm, ctx.request.body);
  refuseOnForm(ctx, ctx.path, {
    typedName: username,
    typedCode: code,
    ...(readFace(avatar) && { typedAvatar: avatar }),
  });
  return next();
};

/** A person goes on to the form's `next`, or else the landing page, which shows any new code. A script gets the profile. */
function finish(ctx: Context, recoveryCode?: string): void {
  const login = currentLogin(ctx);
  if (login && recoveryCode) holdRecoveryCode(ctx, login, recoveryCode);
  if (wantsJson(ctx)) {
    ctx.body = login ? { name: login.name, avatar: login.avatar, recoveryCode } : {};
  } else {
    ctx.status = 303;
    ctx.redirect(readFormQuery(ctx).next ?? '/index.php');
  }
}

/** The forms, which work with scripts off. */
export function accountRoutes(
  router: Router,
  services: Services,
  session: Middleware,
  allowances: Allowances,
): void {
  /** A browser that is logged in to an account, or was until now, can log in to it whatever strangers have guessed. */
  async function remember(ctx: Context): Promise<void> {
    const player = currentPlayer(ctx);
    if (player) await rememberBrowser(services, player, browserTag(ctx, services.now()));
  }

  router.post('/registration.php', body('form'), keepTyped, session, async (ctx) => {
    const current = currentPlayer(ctx);
    const { needs, invite } = readFormQuery(ctx);
    const form = { ...read(profileForm, ctx.request.body), invite };
    if (needs && !form.password && !(current && (await accountOf(services.store, current)).passwordHash))
      throw new Refusal('empty-field', { cause: 'password' });
    if (!current) await allowances.spend('registrationsByAddress', addressOf(ctx));
    const player = await (current ? editProfile(services, form, current) : register(services, form));
    if (current) showEditedProfile(ctx, player);
    else await signIn(ctx, player, services.now(), { isNew: true });
    if (!form.password) return finish(ctx);
    await remember(ctx);
    finish(ctx, await issueRecoveryCode(services, player));
  });

  router.post('/login/', body('form'), keepTyped, session, async (ctx) => {
    const client = { address: addressOf(ctx), browsers: browserTags(ctx) };
    const account = await logIn(services, read(accountForm, ctx.request.body), client);
    await signIn(ctx, account, services.now());
    await remember(ctx);
    // An account from before recovery codes gets one, but not through a script, which would not show it.
    const needsCode = !account.recoveryHash && !wantsJson(ctx);
    finish(ctx, needsCode ? await issueRecoveryCode(services, account) : undefined);
  });

  router.post('/recover/', body('form'), keepTyped, session, async (ctx) => {
    const player = await recover(services, read(accountForm, ctx.request.body));
    await signIn(ctx, player, services.now());
    await remember(ctx);
    finish(ctx, await issueRecoveryCode(services, player));
  });

  router.post('/logout/', session, async (ctx) => {
    await remember(ctx);
    await signOut(ctx);
    finish(ctx);
  });
}
