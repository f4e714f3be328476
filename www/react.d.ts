// The tags' types in React's JSX. They are apart from index.d.ts, as they need React's own types.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { TrominoCue } from "./element/cue.js";
import type { Properties, TrominoTiling } from "./element/tiling.js";

type Tag<Element> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Properties> & {
  [Name in keyof Properties]?: Properties[Name] | string | number | null;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tromino-tiling": Tag<TrominoTiling>;
      "tromino-cue": Tag<TrominoCue> & { for: string; on?: "scroll" };
    }
  }
}
