export { default as PrintCard } from './print-tab.tsx';
