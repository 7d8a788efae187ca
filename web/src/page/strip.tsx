// Controls that the core draws, under buttons that show only a press or the focus.

import type { JSX } from "preact";
import type { Strip as Model } from "../../generated/hoshi";
import { pressing } from "./buttons";
import { Drawing } from "./drawing";
import { placed } from "./style";

export function Strip({ frame: whole, shapes, description, controls }: Model): JSX.Element {
  return (
    <div class="strip" style={placed(whole)} role="group" aria-label={description}>
      <Drawing frame={whole} shapes={shapes} />
      {controls.map(({ control, frame }) => (
        <button
          key={control.id}
          style={placed({ ...frame, x: frame.x - whole.x, y: frame.y - whole.y })}
          aria-label={control.label}
          title={control.label}
          aria-pressed={control.selected}
          {...pressing(control)}
        />
      ))}
    </div>
  );
}
