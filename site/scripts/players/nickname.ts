import type { NicknameCheck } from '../../../components/rules/nickname.js';
import english from '../../phrases/nickname.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

const say = sayFrom('nickname', english);

/** Why a nickname was refused, in the page's language. */
export const whyRefused = ({ cause, values }: NicknameCheck & { ok: false }): string => say(cause, values);
