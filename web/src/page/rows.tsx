// The rows of a page, as HTML's own controls.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Control, Row, RowGroup, TextKind } from "../../generated/hoshi";
import { Button, Icon, IconButton, press, pressing } from "./buttons";
import { isSettled, send } from "./connection";
import { Figure } from "./drawing";

interface Props<Type> {
  row: Extract<Row, { type: Type }>;
}

function Entry({ row: { control, detail, picture, actions } }: Props<"Entry">): JSX.Element {
  const ring = control.selected ? "Checked" : "Unchecked";
  return (
    <div class={actions.length > 0 ? "entry with-actions" : "entry"}>
      <button
        aria-pressed={control.is_toggle ? control.selected : undefined}
        {...pressing(control)}
      >
        {picture ? <Figure picture={picture} /> : <Icon name={control.icon} />}
        <span class="words">
          <b>{control.label}</b>
          {detail && <small>{detail}</small>}
        </span>
        {actions.length === 0 && <Icon name={control.is_toggle ? ring : "Onward"} />}
      </button>
      <div class="actions">
        {actions.map((action) => (
          <IconButton key={action.id} control={action} />
        ))}
      </div>
    </div>
  );
}

function Tiles({ row }: Props<"Tiles">): JSX.Element {
  return (
    <div class="tiles">
      {row.tiles.map(({ control, detail, picture }) => (
        <button
          key={control.id}
          class={`tile ${control.style === "Primary" ? "primary" : "plain"}`}
          {...pressing(control)}
        >
          {picture ? <Figure picture={picture} /> : <Icon name={control.icon} />}
          <b>{control.label}</b>
          {detail && <small>{detail}</small>}
        </button>
      ))}
    </div>
  );
}

/** The core may drop the press, so only its next view changes the input. */
function pressInput(event: MouseEvent, control: Control): void {
  event.preventDefault();
  press(control);
}

function Choice({ row }: Props<"Choice">): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{row.label}</legend>
      <div class={`options of-${row.options.length}`}>
        {row.options.map((option) => (
          <label key={option.id} data-id={option.id}>
            <input
              type="radio"
              name={row.id}
              checked={option.selected}
              disabled={!option.enabled}
              onClick={(event) => pressInput(event, option)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Stepper({ row }: Props<"Stepper">): JSX.Element {
  return (
    <div class="stepper" role="group" aria-label={row.label}>
      <span class="words">
        <small>{row.label}</small>
        <output>{row.value}</output>
      </span>
      <IconButton control={row.decrease} />
      <IconButton control={row.increase} />
    </div>
  );
}

function Switch({ row: { control, detail } }: Props<"Switch">): JSX.Element {
  return (
    <label class="switch" data-id={control.id}>
      <span class="words">
        <b>{control.label}</b>
        <small>{detail}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={control.selected}
        disabled={!control.enabled}
        onClick={(event) => pressInput(event, control)}
      />
    </label>
  );
}

const FIELDS = {
  Name: { autoComplete: "off" },
  Verbatim: { autoComplete: "off" },
  Username: { autoComplete: "username" },
  Email: { autoComplete: "email", inputMode: "email" },
  Password: { autoComplete: "current-password", type: "password" },
  NewPassword: { autoComplete: "new-password", type: "password" },
} as const satisfies Record<Exclude<TextKind, "Prose">, object>;

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  document.querySelector<HTMLElement>(".menu > .buttons .primary")?.click();
}

function TextField({ row }: Props<"TextField">): JSX.Element {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const earlier = useRef(row.text);
  useLayoutEffect(() => {
    // While the user types, the core's copy lags behind. But it may also change the text itself.
    const isReplaced = isSettled() && row.text !== earlier.current;
    const field = input.current;
    earlier.current = row.text;
    if (!field || field.value === row.text) return;
    if (isReplaced || field !== document.activeElement) field.value = row.text;
  });
  const common = {
    ref: input,
    "data-id": row.id,
    placeholder: row.placeholder,
    maxLength: row.max_length,
    onInput: () => send({ type: "Edit", field: row.field, text: input.current?.value ?? "" }),
  };
  return (
    <label class="field">
      <small>{row.label}</small>
      {row.kind === "Prose" ? (
        <textarea {...common} rows={8} />
      ) : (
        <input
          {...common}
          {...FIELDS[row.kind]}
          autoCapitalize={row.kind === "Name" ? "words" : "off"}
          spellcheck={false}
          onKeyDown={submitOnEnter}
        />
      )}
    </label>
  );
}

function Table({ row }: Props<"Table">): JSX.Element {
  return (
    <table>
      <thead>
        <tr>{row.header.map((cell) => (cell ? <th scope="col">{cell}</th> : <td />))}</tr>
      </thead>
      <tbody>
        {row.lines.map(({ cells: [name, ...numbers], bold }) => (
          <tr class={bold ? "total" : undefined}>
            <th scope="row">{name}</th>
            {numbers.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function widget(row: Row): JSX.Element {
  switch (row.type) {
    case "Paragraph":
      return <p>{row.text}</p>;
    case "Button":
      return <Button key={row.control.id} control={row.control} />;
    case "Entry":
      return <Entry key={row.control.id} row={row} />;
    case "Choice":
      return <Choice key={row.id} row={row} />;
    case "Stepper":
      return <Stepper key={row.id} row={row} />;
    case "Switch":
      return <Switch key={row.control.id} row={row} />;
    case "TextField":
      return <TextField key={row.id} row={row} />;
    case "Table":
      return <Table key={row.id} row={row} />;
    case "Illustration":
      return <Figure picture={row.picture} label={row.description} />;
    case "Tiles":
      return <Tiles row={row} />;
  }
}

/** A heading above a card of rows. Tiles, loose text, pictures and buttons stand on the page itself. */
function Group({ heading, rows }: RowGroup): JSX.Element {
  const isProse = rows.every(({ type }) => ["Paragraph", "Illustration", "Button"].includes(type));
  const hasTiles = rows.some(({ type }) => type === "Tiles");
  const isCard = heading !== null || !isProse;
  const look = hasTiles ? "tiled" : `${isCard ? "card" : ""} ${isProse ? "prose" : "ruled"}`;
  return (
    <section>
      {heading !== null && <h2>{heading}</h2>}
      <div class={look}>{rows.map(widget)}</div>
    </section>
  );
}

export function Groups({ groups }: { groups: RowGroup[] }): JSX.Element {
  return (
    <div class="groups">
      {groups.map((group) => (
        <Group {...group} />
      ))}
    </div>
  );
}
