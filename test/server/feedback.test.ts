import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { SMTPServer } from 'smtp-server';
import { MINUTE } from '../../server/limits.js';
import { createMailer } from '../../server/mailer.js';
import { mailFeedback } from '../../server/use-cases/feedback.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { Client } from '../support/client.js';
import { startServer } from '../support/server-process.js';

const TO = 'operator@arcade.example';
const send = (client, message) => client.post('/api/feedback', { json: { message } });

async function startSmtp(t) {
  const inbox = Object.assign(new EventEmitter(), { mails: [], isRefusing: false });
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      if (inbox.isRefusing) return done(new Error('Not now'));
      inbox.mails.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
      inbox.emit('mail');
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return Object.assign(inbox, { url: `smtp://127.0.0.1:${server.server.address().port}` });
}

test('with SMTP_URL a message goes to FEEDBACK_TO alone, as text', async (t) => {
  const inbox = await startSmtp(t);
  const { url } = await startServer(t, await emptyLocation(), { SMTP_URL: inbox.url, FEEDBACK_TO: TO });
  const arrived = once(inbox, 'mail');
  assert.equal(
    (await send(new Client(url), 'Hi\r\nBcc: other@arcade.example\r\n.\r\n<b>bold</b>')).status,
    204,
  );
  await arrived;
  const [head, body] = inbox.mails[0].raw.split('\r\n\r\n');
  assert.deepEqual(inbox.mails[0].to, [TO]);
  assert.match(head, /Content-Type: text\/plain/);
  assert.doesNotMatch(head, /other@/);
  assert.match(body, /Bcc: other@arcade.example\r\n\.\r\n<b>bold<\/b>/);
});

for (const [engine, options] of engines()) {
  describe(`feedback on ${engine}`, options, () => {
    test('a failed mail is tried again later, and then sent once', async (t) => {
      const [arcade, inbox] = [await startArcade(t, { engine }), await startSmtp(t)];
      const deliver = () => mailFeedback(arcade.services, createMailer({ smtpUrl: inbox.url, to: TO }));
      await send(arcade.guest(), 'More farm animals');
      inbox.isRefusing = true;
      await assert.rejects(deliver(), /Not now/);
      inbox.isRefusing = false;
      await deliver();
      assert.equal(inbox.mails.length, 0);
      for (let pass = 0; pass < 2; pass++) {
        arcade.advance(5 * MINUTE);
        await Promise.all([deliver(), deliver()]);
      }
      assert.equal(inbox.mails.length, 1);
      assert.match(inbox.mails[0].raw, /More farm animals/);
    });

    test('its size and rate are limited', async (t) => {
      const arcade = await startArcade(t, { engine });
      assert.match((await send(arcade.guest(), '  ')).data.error.message, /must not be empty/);
      assert.match((await send(arcade.guest(), 'x'.repeat(2001))).data.error.message, /at most 2000/);
      for (let count = 0; count < 10; count++) await send(arcade.guest(), '語'.repeat(2000));
      assert.equal((await send(arcade.guest(), 'One more')).status, 429);
      assert.equal((await arcade.store.feedback.list()).length, 10);
    });
  });
}
