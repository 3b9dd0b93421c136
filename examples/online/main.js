import { toGame } from './adapter.js';
import { serve } from './server.js';
import { tagTeam, wdf } from './tables.js';

// A connector's background work can fail too, and must not end every match.
process.on('unhandledRejection', (error) => console.error(error));

const { url } = await serve({ games: [toGame(tagTeam), toGame(wdf)], port: Number(process.env.PORT ?? 8000) });
console.log(`The lobby is at ${url}/games`);
