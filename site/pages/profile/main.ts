import { arcade } from '#arcade';
import '../../../components/elements/pairs-icon/define.js';
import '../../scripts/page/every-page.js';
import '../../scripts/players/recovery-code.js';
import { stayWhile } from '../../scripts/players/session.js';
import './avatar-form.js';
import './logout-form.js';
import './moderator-link.js';
import './password-settings.js';
import './personal-data.js';
import './player-statistics.js';

// Forms are not swapped under someone's hands: whoever finished one would act on the new player.
if (arcade.player) stayWhile((wasRefused) => !wasRefused);
