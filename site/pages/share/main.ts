// Not a page of its own: a game's page loads this when Share is pressed.
import '../../scripts/share/share-dialog.js';
