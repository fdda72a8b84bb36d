// Loads at once what a card would otherwise fetch when it first shows text or a picture.
import '../pairs-card-face/define.js';
