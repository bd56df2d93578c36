// The home screen.

import { Component } from "../base/component.js";

customElements.define("snl-home", class extends Component {});
