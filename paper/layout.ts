export * from '../shared/packs/layout.ts';
