// Runs a script in each kind of runtime. The script defines `games.digests`, and each function here returns its result.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const TIMEOUT_MS = 300_000;
const RESULT = 'JSON.stringify(games.digests())';

export const outputOf = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], timeout: TIMEOUT_MS }).trim();

export function node(program, script, folder) {
  const file = join(folder, 'games.cjs');
  writeFileSync(file, `${script}\nconsole.log(${RESULT});`);
  return outputOf(program, file);
}

export function jsc(program, script, folder) {
  const file = join(folder, 'games.js');
  writeFileSync(file, `${script}\nprint(${RESULT});`);
  return outputOf(program, fileURLToPath(new URL('text-encoder.js', import.meta.url)), file);
}

export function firefox(program, script, folder) {
  return inBrowser(program, script, (url) => {
    const preferences = {
      'app.update.enabled': false,
      'app.normandy.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'dom.max_script_run_time': 0,
      'extensions.update.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      // Some background requests have no switch, so the page's server is also the proxy, and answers them with 404.
      'network.dns.disabled': true,
      'network.proxy.type': 1,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.proxy.http': url.hostname,
      'network.proxy.http_port': Number(url.port),
      'network.proxy.ssl': url.hostname,
      'network.proxy.ssl_port': Number(url.port),
    };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(folder, 'user.js'), lines.join('\n'));
    return ['--headless', '--no-remote', '--profile', folder];
  });
}

export function chromium(program, script, folder) {
  return inBrowser(program, script, (url) => [
    ...['--headless', '--disable-gpu', '--no-first-run', `--user-data-dir=${folder}`],
    ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
    `--proxy-server=${url.host}`,
    // Without a debugger's pipe or port, the headless shell may exit as soon as the page has loaded.
    '--remote-debugging-port=0',
    // Chromium's sandbox refuses to run as root.
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ]);
}

/** Serves the script in a page on loopback, opens the page, and waits for it to post the result or its error. */
async function inBrowser(program, script, argumentsFor) {
  const files = {
    '/': `<!doctype html><meta charset="utf-8">
      <script>onerror = (body) => fetch('/error', { method: 'POST', body });</script>
      <script src="/games.js"></script>`,
    '/games.js': `${script}\nfetch('/result', { method: 'POST', body: ${RESULT} });`,
  };
  const server = createServer(async (request, response) => {
    if (request.url === '/result') server.emit('result', await text(request));
    if (request.url === '/error') server.emit('error', new Error(await text(request)));
    const type = request.url === '/' ? 'text/html' : 'text/javascript';
    response.writeHead(request.url in files ? 200 : 404, { 'content-type': type }).end(files[request.url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(`http://127.0.0.1:${server.address().port}/`);

  // A browser is many processes, and Debian starts it from a shell script. In a group, they can be stopped together.
  const browser = spawn(program, [...argumentsFor(url), url.href], { stdio: 'ignore', detached: true });
  const exited = once(browser, 'exit');
  // Ctrl-C does not reach that group.
  const interrupt = () => {
    process.kill(-browser.pid, 'SIGKILL');
    process.exit(1);
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    const [result] = await Promise.race([
      once(server, 'result', { signal: AbortSignal.timeout(TIMEOUT_MS) }),
      exited.then(([code]) => Promise.reject(new Error(`The browser exited with ${code} before it had a result.`))),
    ]);
    return result;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    server.close();
    if (browser.exitCode === null && browser.signalCode === null) process.kill(-browser.pid, 'SIGKILL');
    await exited;
  }
}
