// The package has no types, and its main file would bring the encoder too.
declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoderModule(options: {
    wasmBinary: Uint8Array;
    printErr(message: string): void;
  }): Promise<{ _malloc: (bytes: number) => number }>;
}
