import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** The folder of Postgres's server programs, which Debian keeps off the PATH. */
function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const folders = [...versions.map((version) => join(DEBIAN, version, 'bin')), ...process.env.PATH.split(delimiter)];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found)
    throw new Error('This test needs Postgres. Install it (apt install postgresql), or put initdb on the PATH.');
  return found;
}

/** Starts a throwaway cluster that listens only on a socket in its own folder. */
export function startPostgres() {
  const programs = findPrograms();
  // Not TMPDIR, which may be closed to other users, or too long for a socket's path.
  const folder = mkdtempSync('/tmp/postgres-');
  // Postgres refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const env = { PATH: process.env.PATH, PGDATA: join(folder, 'data'), LC_ALL: 'C' };
  const run = (program, ...args) => execFileSync(join(programs, program), args, { ...user, env, cwd: folder });

  function stop() {
    if (existsSync(join(env.PGDATA, 'postmaster.pid'))) run('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true });
  }

  try {
    run('initdb', '--username=test', '--auth=trust', '--encoding=UTF8', '--no-sync');
    run('pg_ctl', 'start', '--log=log', `--options=-h '' -k ${folder} -F`);
  } catch (error) {
    stop();
    throw error;
  }
  return { connection: { host: folder, username: 'test', database: 'postgres' }, stop };
}
