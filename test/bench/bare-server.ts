// The baseline: Koa with nothing on it. PUT stores a reply, GET sends it, and POST makes one durable insert.
import { buffer, text } from 'node:stream/consumers';
import { DatabaseSync } from '@photostructure/sqlite';
import Koa from 'koa';
import pg from 'pg';

const { DATABASE_URL, DATA_DIR, HOST = '127.0.0.1', PORT } = process.env;

async function connect() {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL });
    await pool.query('create table scores (id bigserial primary key, body text)');
    return (body) => pool.query('insert into scores (body) values ($1)', [body]);
  }
  const db = new DatabaseSync(`${DATA_DIR}/bare.sqlite`);
  db.exec(
    'pragma journal_mode = WAL; pragma synchronous = FULL; create table scores (id integer primary key, body text)',
  );
  // A statement does not keep its connection from being collected, and this does.
  process.on('exit', () => db.close());
  const statement = db.prepare('insert into scores (body) values (?)');
  return (body) => statement.run(body);
}

const insert = await connect();
const replies = new Map();

new Koa()
  .use(async (ctx) => {
    if (ctx.method === 'GET') {
      const { type = 'text', body = 'ok' } = replies.get(ctx.path) ?? {};
      ctx.type = type;
      ctx.body = body;
      return;
    }
    if (ctx.method === 'PUT')
      replies.set(ctx.path, { type: ctx.get('content-type'), body: await buffer(ctx.req) });
    else await insert(await text(ctx.req));
    ctx.body = { ok: true };
  })
  .listen(PORT, HOST);
