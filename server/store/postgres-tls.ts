// How DATABASE_URL is encrypted. The parameters mean what they do in libpq, which node-postgres reads differently, so they
// are taken out of the URL here. Only the default differs: another host must prove who it is.
import { existsSync, readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { OperatorError } from '../refusal.js';

/** A URL that says nothing of TLS, and the TLS to use with it. */
export interface PostgresAddress {
  readonly connectionString: string;
  readonly ssl: ConnectionOptions | false;
}

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** Each parameter, the variable that stands in for it, and the values that are supported, if not all are. */
const PARAMETERS: Readonly<Record<string, readonly [variable: string, values?: readonly string[]]>> = {
  sslmode: ['PGSSLMODE', MODES],
  sslrootcert: ['PGSSLROOTCERT'],
  sslcrl: ['PGSSLCRL'],
  sslcert: ['PGSSLCERT'],
  sslkey: ['PGSSLKEY'],
  sslpassword: [''],
  ssl: ['', ['true']],
  uselibpqcompat: ['', ['true']],
  sslcertmode: ['PGSSLCERTMODE', ['allow']],
  sslcompression: ['PGSSLCOMPRESSION', ['0']],
  sslcrldir: ['PGSSLCRLDIR', []],
  sslnegotiation: ['PGSSLNEGOTIATION', ['postgres']],
  sslsni: ['PGSSLSNI', ['1']],
  ssl_min_protocol_version: ['PGSSLMINPROTOCOLVERSION', ['TLSv1.2']],
  ssl_max_protocol_version: ['PGSSLMAXPROTOCOLVERSION', ['TLSv1.3']],
  channel_binding: ['PGCHANNELBINDING', ['disable', 'prefer']],
  gssencmode: ['PGGSSENCMODE', ['disable', 'prefer']],
  hostaddr: ['PGHOSTADDR', []],
  require_auth: ['PGREQUIREAUTH', []],
  requirepeer: ['PGREQUIREPEER', []],
  requiressl: ['PGREQUIRESSL', []],
};

/** Where Debian, Red Hat, and Alpine and macOS keep the authorities that the system trusts. */
const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;

type Settings = Partial<Record<string, string>>;

/** Reads the parameters, and removes them from the URL. */
function takeSettings({ searchParams }: URL, variables: Settings): Settings {
  const settings: Settings = {};
  for (const [name, [variable, values]] of Object.entries(PARAMETERS)) {
    const inUrl = searchParams.getAll(name).at(-1);
    const value = inUrl || variables[variable];
    searchParams.delete(name);
    if (!value) continue;
    if (values && !values.includes(value)) {
      const given = inUrl ? `${name}=${value} in DATABASE_URL` : `${variable}=${value}`;
      throw new OperatorError(
        `${given} is not supported. Leave it out${values.length ? `, or use ${values.join(', ')}` : ''}.`,
      );
    }
    settings[name] = value;
  }
  return settings;
}

function readNamedFile(name: string, path: string | undefined): Buffer | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    throw new OperatorError(`DATABASE_URL’s ${name} cannot be read: ${(error as Error).message}.`);
  }
}

function tlsOptions(mode: string, settings: Settings, variables: Settings): ConnectionOptions {
  let roots = settings.sslrootcert;
  if (roots === 'system') {
    if (mode !== 'verify-full')
      throw new OperatorError(`DATABASE_URL’s sslrootcert=system needs sslmode=verify-full, not ${mode}.`);
    roots = variables.SSL_CERT_FILE || SYSTEM_ROOTS.find((file) => existsSync(file));
    if (!roots)
      throw new OperatorError('DATABASE_URL’s sslrootcert=system finds no authorities here. Name a file.');
  }
  // Anyone can have a certificate from a public authority, for a name of their own.
  if (mode === 'verify-ca' && !roots)
    throw new OperatorError('DATABASE_URL’s sslmode=verify-ca needs sslrootcert to name the authority.');
  return {
    ca: readNamedFile('sslrootcert', roots),
    crl: readNamedFile('sslcrl', settings.sslcrl),
    cert: readNamedFile('sslcert', settings.sslcert),
    key: readNamedFile('sslkey', settings.sslkey),
    passphrase: settings.sslpassword,
    rejectUnauthorized: mode === 'verify-full' || roots !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

/** The ways to connect that a URL allows, in the order to try them. */
export function allowedAddresses(
  databaseUrl: string,
  variables: Settings = process.env,
): [PostgresAddress, PostgresAddress?] {
  const url = new URL(databaseUrl);
  const settings = takeSettings(url, variables);
  const plain = { connectionString: url.href, ssl: false } as const;
  // The host may also come from `?host=` or PGHOST.
  const { host } = new pg.Client(plain);
  const needsNone = LOOPBACK.test(host) && !settings.sslrootcert && !settings.ssl;
  const mode = settings.sslmode ?? (needsNone ? 'prefer' : 'verify-full');
  if (host.startsWith('/') || mode === 'disable') return [plain];
  const encrypted = { ...plain, ssl: tlsOptions(mode, settings, variables) };
  if (mode === 'allow') return [plain, encrypted];
  return mode === 'prefer' ? [encrypted, plain] : [encrypted];
}
