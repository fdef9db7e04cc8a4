import regular from '@expo-google-fonts/andika/Andika_400Regular.ttf';
import bold from '@expo-google-fonts/andika/Andika_700Bold.ttf';
import standIn from '@expo-google-fonts/didact-gothic/400Regular/DidactGothic_400Regular.ttf';
import { Typeface } from '../../paper/typeface.ts';

async function fontFile(address: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

export async function loadTypeface(): Promise<Typeface> {
  const files = await Promise.all([regular, bold, standIn].map(fontFile));
  return new Typeface({ regular: files[0], bold: files[1], standIn: files[2] });
}
