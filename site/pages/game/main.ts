// The page script of a game that has none of its own in `../games`.
import { connectGame } from './game-page.js';

connectGame();
