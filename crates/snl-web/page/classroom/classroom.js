// The parts of a game that asks questions. They are loaded only for such a game.

import "./lesson.js";
import "./question.js";
