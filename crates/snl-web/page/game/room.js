// The screen of one game.

import { Component } from "../base/component.js";

customElements.define("snl-room", class extends Component {});
