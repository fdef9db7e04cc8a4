import type { VNode } from 'preact';

export function Check(props: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
