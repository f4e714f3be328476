// The tag's type in React's JSX. It is apart from index.d.ts, as it needs React's own types.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Properties, TrominoTiling } from "./element/tiling.js";

type Setting = keyof Properties | "lang";
type Common = Omit<DetailedHTMLProps<HTMLAttributes<TrominoTiling>, TrominoTiling>, Setting>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tromino-tiling": Common & { [Name in Setting]?: TrominoTiling[Name] | string | number };
    }
  }
}
