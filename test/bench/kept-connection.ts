import assert from 'node:assert/strict';
import { connect } from 'node:net';

/**
 * One connection that makes one request at a time. Node's own client takes more time over a request than
 * the arcade does, so thousands of those would mostly measure themselves.
 */
export function keptConnection(url) {
  const { host, hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  let reply = '';
  let answer;

  socket.setEncoding('latin1').on('data', (chunk) => {
    reply += chunk;
    const headLength = reply.indexOf('\r\n\r\n') + 4;
    const bodyLength = Number(/content-length: (\d+)/i.exec(reply)?.[1]);
    if (headLength < 4 || reply.length < headLength + bodyLength) return;
    assert.match(reply, /^HTTP\/1.1 200 /);
    answer(reply.slice(headLength));
    reply = '';
  });

  return {
    /** The body, a character to each byte. */
    ask: (path, cookie?) =>
      new Promise((resolve) => {
        answer = resolve;
        socket.write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n${cookie ? `Cookie: ${cookie}\r\n` : ''}\r\n`);
      }),
    close: () => socket.destroy(),
  };
}
