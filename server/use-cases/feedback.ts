import { MINUTE } from '../limits.js';
import type { Message } from '../store/feedback.js';
import type { Services } from './services.js';
import { throttle } from './throttle.js';

export const MOST_FEEDBACK_CHARACTERS = 2000;
const MAIL_RETRY_MS = 5 * MINUTE;

export type Mailer = (message: Message) => Promise<void>;

export async function leaveFeedback(services: Services, message: string, address: string): Promise<void> {
  await throttle(services, 'feedbackByAddress', `feedback-from ${address}`);
  await throttle(services, 'feedbackInAll', 'feedback');
  await services.store.feedback.add(message, services.now());
}

/** Mails each message that is due. A failure stops the run, and that message falls due again later. */
export async function mailFeedback({ store, now }: Services, mail: Mailer): Promise<void> {
  let message: Message | undefined;
  while ((message = await store.feedback.claimDue(now(), now() + MAIL_RETRY_MS))) {
    await mail(message);
    await store.feedback.markMailed(message.id, now());
  }
}
