import { toGame } from './adapter.js';
import { serve } from './server.js';
import { tagTeam, wdf } from './tables.js';

const { url } = await serve({ games: [toGame(tagTeam), toGame(wdf)], port: Number(process.env.PORT ?? 8000) });
console.log(`The lobby is at ${url}/games`);
