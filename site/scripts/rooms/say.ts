import activities from '../../phrases/activity-fields.json' with { type: 'json' };
import english from '../../phrases/room-pages.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

/** The phrases that more than one of the rooms' pages has. */
export const sayOfRooms = sayFrom('room-pages', english);

export const sayOfActivities = sayFrom('activity-fields', activities);
