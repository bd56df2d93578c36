// The parts of a game with questions or labels. They are loaded only for such a game.

import "./lesson.js";
import "./question.js";
