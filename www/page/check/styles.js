// Check mode's style sheets, as one.

import check from "./check.css";
import findings from "./findings.css";
import stage from "./stage.css";

export default check + stage + findings;
