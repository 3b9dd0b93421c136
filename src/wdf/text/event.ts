import type { WdfEvent } from '../events.js';
import type { WdfView } from '../game/view-types.js';

export const describeEvent = (event: WdfEvent, view: WdfView): string => event.type + view.game;
