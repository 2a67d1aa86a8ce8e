import { MeshoptDecoder } from 'meshoptimizer/decoder';

/** meshopt's decoder, once it is ready. */
export default async function createDecoder(): Promise<object> {
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
}
