import type { JSX } from "preact";
import type { Control, ControlIcon } from "../../generated/hoshi";
import { send } from "./connection";

type IconName = ControlIcon | "Onward" | "Checked" | "Unchecked";

const RING = "M3.2 12a8.8 8.8 0 1 0 17.6 0 8.8 8.8 0 1 0-17.6 0z";
const ICONS: Record<IconName, string> = {
  Back: "M20 12H4.5M11 5l-7 7 7 7",
  Checked: `${RING}M7.8 12.3l3 3 5.4-6`,
  Clock:
    "M4.2 13.2a7.8 7.8 0 1 0 15.6 0 7.8 7.8 0 1 0-15.6 0zM12 9v4.4l2.7 1.7M9.8 2.8h4.4M12 2.8v2.6",
  Computer:
    "M6.5 8.5a2 2 0 0 1 2-2h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2zM10.2 10.2h3.6v3.6h-3.6zM10 3.2v3.3M14 3.2v3.3M10 17.5v3.3M14 17.5v3.3M3.2 10h3.3M3.2 14h3.3M17.5 10h3.3M17.5 14h3.3",
  Delete: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4l.8-12.5M10.3 11v5M13.7 11v5",
  Estimate: "M4.5 4.5h15v15h-15zM19.5 4.5l-15 15M4.5 9.5l5-5M4.5 14.5l10-10",
  Help: "M3.2 12a8.8 8.8 0 1 0 17.6 0 8.8 8.8 0 1 0-17.6 0zM9.5 9.7a2.5 2.5 0 1 1 3.8 2.1q-1.3.8-1.3 1.9M12 16.6v.1",
  Hint: "M9.3 17v-1.6c0-1.6-3.1-2.8-3.1-6.4a5.8 5.8 0 0 1 11.6 0c0 3.6-3.1 4.8-3.1 6.4V17zM10 20.5h4",
  Learn:
    "M12 6.8C10 5.2 7 4.8 3.5 5.2v13c3.5-0.4 6.5 0 8.5 1.6 2-1.6 5-2 8.5-1.6v-13C17 4.8 14 5.2 12 6.8v13",
  Less: "M6 12h12",
  Menu: "M4.8 12a.7.7 0 1 0 1.4 0 .7.7 0 1 0-1.4 0zM11.3 12a.7.7 0 1 0 1.4 0 .7.7 0 1 0-1.4 0zM17.8 12a.7.7 0 1 0 1.4 0 .7.7 0 1 0-1.4 0z",
  More: "M6 12h12M12 6v12",
  Next: "M9 5l7 7-7 7",
  Online:
    "M3.2 12a8.8 8.8 0 1 0 17.6 0a8.8 8.8 0 1 0 -17.6 0zM3.2 12h17.6M12 3.2c-5 5 -5 12.6 0 17.6c5 -5 5 -12.6 0 -17.6z",
  Onward: "M9.5 6l6 6-6 6",
  Pause: "M7 5.5h3v13H7zM14 5.5h3v13h-3z",
  People:
    "M5.7 8.3a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0zM2.8 19.2a6.2 5 0 0 1 12.4 0M15.2 5.2a3.3 3.3 0 0 1 0 6.2M17.4 14.6a6.2 5 0 0 1 3.8 4.6",
  Play: "M8 5.2v13.6L19 12z",
  Previous: "M15 5l-7 7 7 7",
  Problems: "M3.2 12a8.8 8.8 0 1 0 17.6 0 8.8 8.8 0 1 0-17.6 0zM12 7.2l4.2 7.4H7.8z",
  Redo: "M15 4.5L19.5 9 15 13.5M19.5 9H9.8a5.2 5.2 0 0 0 0 10.4H14",
  Replay: "M4.6 8.4A8.3 8.3 0 1 1 3.8 13.4M4 4v4.6h4.6M10.4 9v6l4.8-3z",
  Reset: "M4.6 8.4A8.3 8.3 0 1 1 3.8 13.4M4 4v4.6h4.6",
  Review: "M4 4.5v15h16M7.5 15l3.8-5 3.4 3 4.8-6.5",
  SavedGames: "M3.5 7a2 2 0 0 1 2-2h4l2 2.5h7a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z",
  Settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M12.2 7a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0zM6.2 17a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z",
  Share: "M12 4v11M7.5 10.5l4.5 4.5 4.5-4.5M5 15.5v4h14v-4",
  Speech:
    "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1 -2 2h-6.5l-4.5 4v-4h-1a2 2 0 0 1 -2 -2v-7a2 2 0 0 1 2 -2z",
  Statistics: "M6 19v-6M12 19V5M18 19V9.5",
  Unchecked: RING,
};

export function Icon({ name }: { name: IconName | null }): JSX.Element | null {
  return name === null ? null : (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={ICONS[name]} />
    </svg>
  );
}

export function press({ id, enabled }: Control): void {
  if (enabled) send({ type: "Press", id });
}

/** A control that turns off keeps the keyboard's focus, which `disabled` would drop. */
export function pressing(control: Control): {
  "data-id": string;
  "aria-disabled": boolean;
  onClick: () => void;
} {
  const onClick = (): void => press(control);
  return { "data-id": control.id, "aria-disabled": !control.enabled, onClick };
}

interface Props {
  control: Control;
  style?: Record<string, string>;
}

export function Button({ control, style }: Props): JSX.Element {
  return (
    <button class={`button ${control.style.toLowerCase()}`} style={style} {...pressing(control)}>
      {control.label}
    </button>
  );
}

/** With `hasFace`, it has the background of an ordinary button. */
export function IconButton(props: Props & { hasFace?: boolean }): JSX.Element {
  const { control, style, hasFace = false } = props;
  const { icon, label } = control;
  const look = hasFace ? `tool button ${control.style.toLowerCase()}` : "tool";
  return (
    <button class={look} style={style} aria-label={label} title={label} {...pressing(control)}>
      <Icon name={icon} />
    </button>
  );
}

export function ButtonBar({ controls }: { controls: Control[] }): JSX.Element {
  return (
    <div class="buttons">
      {controls.map((control) => (
        <Button key={control.id} control={control} />
      ))}
    </div>
  );
}
