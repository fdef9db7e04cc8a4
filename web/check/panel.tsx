import type { VNode } from 'preact';
import type { PanelProps } from '../panel.ts';

export default function Check(_: PanelProps): VNode {
  return <main data-screen="check" />;
}
