import { createTransport } from 'nodemailer';
import type { Config } from './config.js';
import type { Mailer } from './use-cases/feedback.js';

/** Mails feedback to the operator. What a visitor wrote goes in the body, as plain text, and nowhere else. */
export function createMailer({ smtpUrl, to }: NonNullable<Config['mail']>): Mailer {
  const transport = createTransport(smtpUrl);
  return async ({ id, message }) => {
    await transport.sendMail({ from: to, to, subject: `Pairs Arcade feedback ${id}`, text: message });
  };
}
