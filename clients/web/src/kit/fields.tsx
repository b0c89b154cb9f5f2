import type { JSX } from "preact";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Switch({
  label,
  note,
  value,
  disabled,
  onChange,
}: Field<boolean> & { note?: string; disabled?: boolean }): JSX.Element {
  return (
    <label class="setting">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Select<T>({
  label,
  value,
  options,
  onChange,
}: Field<T> & { options: [value: T, text: string, disabled?: boolean][] }): JSX.Element {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <label class="setting">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([, text, disabled], index) => (
          <option key={text} value={index} disabled={disabled}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
