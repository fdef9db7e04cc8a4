import { settingsFor } from '../emulator/test-settings.ts';

export default settingsFor('pico');
