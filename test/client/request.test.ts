import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { createRequest, queryOf } from '../../components/client/request.js';

const messages = { offline: 'No network.', unavailable: 'No answer.' };

async function serve(context, answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  const root = `http://127.0.0.1:${server.address().port}/api`;
  return createRequest({ root, headers: { Authorization: 'Bearer t' }, messages });
}

test('a request sends JSON or a form with its headers, and gives the reply', async (context) => {
  const request = await serve(context, async (asked, response) => {
    const { authorization, 'content-type': type } = asked.headers;
    if (asked.method === 'DELETE') return response.writeHead(204).end();
    response.end(JSON.stringify([asked.url, authorization, type.split(';')[0], await text(asked)]));
  });
  assert.deepEqual(await request('POST', '/a', { b: 1 }), [
    '/api/a',
    'Bearer t',
    'application/json',
    '{"b":1}',
  ]);
  const form = await request('POST', '/a', new URLSearchParams({ b: '1' }));
  assert.deepEqual(form.slice(2), ['application/x-www-form-urlencoded', 'b=1']);
  assert.equal(await request('DELETE', '/a'), undefined);
});

const refusal = (code) => JSON.stringify({ error: { code, message: 'No.' } });
const UNAVAILABLE = { code: 'unavailable', message: 'No answer.', isTemporary: true };
const OFFLINE = { code: 'offline', message: 'No network.', isTemporary: true };

for (const [name, status, body, expected] of [
  ['a refusal', 422, refusal('illegal-move'), { code: 'illegal-move', message: 'No.', isTemporary: false }],
  ['a limit', 429, refusal('too-many-requests'), { code: 'too-many-requests', isTemporary: true }],
  ['a fault', 500, refusal('internal'), { code: 'internal', isTemporary: true }],
  ['a proxy’s JSON', 403, '{"message":"Forbidden"}', UNAVAILABLE],
  ['a proxy’s JSON in our shape', 403, refusal('AuthorizationFailed'), UNAVAILABLE],
  ['a proxy’s null', 400, 'null', UNAVAILABLE],
  ['a proxy’s page', 403, '<html>', UNAVAILABLE],
  ['a proxy’s empty refusal', 413, '', UNAVAILABLE],
  ['a login page in place of the arcade', 200, '<html>', OFFLINE],
  ['a broken connection', 0, '', OFFLINE],
]) {
  test(`a request knows ${name} for what it is`, async (context) => {
    const request = await serve(context, (_, response) =>
      status ? response.writeHead(status).end(body) : response.destroy(),
    );
    await assert.rejects(request('GET', '/a'), expected);
  });
}

test('a query leaves out what is not given', () => {
  assert.equal(queryOf({ board: 'a b', after: undefined, limit: 5, period: '' }), 'board=a+b&limit=5');
});
