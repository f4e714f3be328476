// The entry of dist/tromino.js, the classic script.

import "./module.js";
