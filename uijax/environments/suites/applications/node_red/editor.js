/**
 * Runs Node-RED so that whatever is deployed stays inside this process. `server.py` starts it.
 *
 * Its arguments are the folder of its packages and the number of a socket that listens on loopback.
 * It keeps no data: it writes each request to `server.py` as a line of JSON, and reads the answer.
 */

// @ts-expect-error The checks have no types for Node.js.
import { createRequire } from 'node:module';

const process = createRequire(import.meta.url)('node:process');
const [packages, socket] = process.argv.slice(2);
const load = createRequire(`${packages}/`);

/** No node here runs code or commands, or reaches files or the network. */
const NODES = `05-junction 20-inject 21-debug 24-complete 25-catch 25-status 60-link 90-comment
  91-global-config 98-unknown 10-switch 15-change 16-range 80-template 89-delay 89-trigger rbe
  17-split 18-sort 19-batch 70-CSV`.split(/\s+/);
/** After this many messages in an episode, the rest are dropped, so a loop of wires ends. */
const MAX_MESSAGES = 2000;
const USER = { username: 'admin', permissions: '*' };

// Nodes can read the environment's variables, which may hold the user's secrets.
for (const name of Object.keys(process.env)) delete process.env[name];
// Many nodes take a JSONata expression, which is a program that may never end.
const jsonata = load.resolve('@node-red/util/lib/jsonata');
load.cache[jsonata] = { loaded: true, exports: refuse('JSONata') };
console.log = console.error; // The standard output is for requests.

const RED = load('node-red');

/** @param {string} what */
function refuse(what) {
  return () => {
    throw new Error(`${what} is turned off on this server.`);
  };
}

/** @type {((answer: {value?: any, error?: string}) => void)[]} */
const waiting = [];
load('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (/** @type {string} */ line) => waiting.shift()?.(JSON.parse(line)))
  .on('close', () => process.exit());

/**
 * Calls a function of `server.py`.
 * @param {string} name
 * @param {...unknown} values
 * @returns {Promise<any>}
 */
async function ask(name, ...values) {
  process.stdout.write(`${JSON.stringify([name, ...values])}\n`);
  const { value, error } = await new Promise((resolve) => waiting.push(resolve));
  if (error) throw new Error(error);
  return value;
}

const storageModule = {
  init: async () => {},
  getFlows: () => ask('read'),
  saveFlows: (/** @type {object[]} */ flows) => ask('write', flows),
  getCredentials: async () => ({}),
  saveCredentials: async () => {},
  getSettings: async () => ({}),
  saveSettings: async () => {},
  getLibraryEntry: async () => [],
  saveLibraryEntry: refuse('Saving to the library'),
};

let messages = 0;

/** Forgets the last episode, and runs the flows that have been put back. */
async function startAfresh() {
  await RED.settings.setUserSettings(USER.username, {});
  await RED.runtime.flows.setFlows({ deploymentType: 'reload' });
  const { flows } = await RED.runtime.flows.getFlows({});
  const tabs = flows.filter((/** @type {{type: string}} */ node) => node.type === 'tab');
  for (const { type, id } of [{ type: 'global' }, ...tabs]) {
    const context = { scope: type === 'tab' ? 'flow' : type, id };
    const { memory = {} } = await RED.runtime.context.getValue(context);
    for (const key of Object.keys(memory)) await RED.runtime.context.delete({ ...context, key });
  }
  messages = 0;
}

const cookie = await ask('cookie');
const site = load('express')();
const server = load('node:http').createServer(site);

RED.init(server, {
  storageModule,
  userDir: process.cwd(),
  httpAdminRoot: '/',
  httpNodeRoot: false,
  // The cookie is the only way in, as it is behind a proxy that signs people in.
  adminAuth: {
    type: 'credentials',
    users: async () => USER,
    authenticate: async () => null,
    tokenHeader: 'cookie',
    tokens: async (/** @type {unknown} */ sent) =>
      String(sent).split('; ').includes(cookie) ? USER : null,
  },
  credentialSecret: false,
  nodesIncludes: NODES.map((name) => `${name}.js`),
  externalModules: {
    autoInstall: false,
    palette: { allowInstall: false, allowUpdate: false, allowUpload: false, denyList: ['*'] },
    modules: { allowInstall: false, denyList: ['*'] },
  },
  telemetry: { enabled: false, updateNotification: false },
  telemetryEnabled: false, // Given here, it cannot be turned on in the editor's settings.
  diagnostics: { enabled: false, ui: false },
  editorTheme: { tours: false, projects: { enabled: false }, palette: { catalogues: [] } },
  logging: { console: { level: 'warn' } },
});
RED.hooks.add('onSend', (/** @type {unknown[]} */ sent) => {
  messages += sent.length;
  return messages > MAX_MESSAGES ? false : undefined;
});

/** @typedef {{send: (body: string) => void}} Reply */
site.get('/.blank', (/** @type {unknown} */ _, /** @type {Reply} */ reply) => {
  reply.send('<!DOCTYPE html>');
});
/** @type {(request: unknown, reply: Reply, next: () => void) => Promise<void>} */
const beforeEditor = async (_request, _reply, next) => {
  if (await ask('begin')) await startAfresh();
  next();
};
site.get('/', beforeEditor);
site.use(RED.httpAdmin);

await RED.start();
// A deployed node's mistake must not end the episodes after it.
process.on('uncaughtException', console.error);
server.listen({ fd: Number(socket) }, () => ask('ready'));
