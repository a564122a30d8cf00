/** The problems from the books. */

import { ask } from "../coach/engine.js";
import { withJudge } from "../game/conditions.js";
import { Refusal } from "../game/errors.js";
import { t } from "../game/language.js";
import { setSetting } from "../game/state.js";
import { button } from "../play/controls.js";
import { openDialog } from "../play/play.js";
import { boardMode } from "./boards.js";

/** @import { Opener } from "./routes.js" */

/** @type {Opener} */
export async function openBookProblem({ key, parts: [name], signal }) {
  const { problems } = await ask("boards", {}, signal);
  const rules = problems.find((problem) => problem.name === name);
  if (!rules) throw new Refusal(t("boards.noSuchProblem"));
  const others = button(t("boards.otherProblems"), openDialog("boards"));
  return {
    ...boardMode(key, t(`problem.${rules.name}`), withJudge(rules), others),
    opened: setSetting("last-board", key),
    result: () => ({
      next: button(t("boards.others"), openDialog("boards"), { "aria-label": t("boards.otherProblems") }),
    }),
  };
}
