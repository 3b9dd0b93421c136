import type { Refusal } from '../../core/result.js';
import type { RefusalDetails } from '../checks/refusals.js';
import { refuse } from '../checks/refuse.js';
import { MAX_LP } from '../model/rules.js';

/** The paths of the fields that people type into. A fault anywhere else is the app's, and not theirs to mend. */
const AMOUNT = /(^|\.)(amount|atk|def)$|^(play\.)?(defenderAtk|defenderDef|damage|damage\.\w+|lp\.\w+)$/;
const NAME = /\.name$/;

export function refuseMalformed({ message, path }: Refusal): never {
  refuse('invalid-action', message, detailsFor(path ?? ''), path);
}

function detailsFor(path: string): RefusalDetails {
  if (AMOUNT.test(path)) return { reason: 'bad-amount', max: MAX_LP };
  if (NAME.test(path)) return { reason: 'bad-name' };
  return { reason: path === 'reason' ? 'bad-reason' : 'invalid-action' };
}
